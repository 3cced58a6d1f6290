"""Tournament policy: the IPG, the MTR and the JAR, as PDFs or as text."""
