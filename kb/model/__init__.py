"""What a base holds, as frozen data. Imports nothing else of ours."""
