<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ lang }}">
  <id>{{ urn }}</id>
  <title>{{ t("feed") }} · {{ site_title }}</title>
  <updated>{{ updated }}T00:00:00Z</updated>
  <author><name>{{ site_title }}</name></author>
  <link href="{{ root }}{{ lang }}/index.html"/>
  <link rel="self" href="{{ root }}{{ lang }}/feed.xml"/>
  {% for entry in entries %}
  <entry>
    <id>{{ entry.urn }}</id>
    <title>{{ entry.question }}</title>
    <updated>{{ entry.updated }}T00:00:00Z</updated>
    <link href="{{ root }}{{ entry.address }}"/>
    <summary>{% for notice in entry.notices %}{{ notice }} {% endfor %}{{ entry.verdict }} ({{ entry.standing }})</summary>
  </entry>
  {% endfor %}
</feed>
