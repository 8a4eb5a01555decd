"""The preview where the page's script could not be built: the pages and the faults, reloaded on every save."""

from __future__ import annotations

from typing import Any

import jinja2

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{ title or file }} · printkit</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/page.css">
<script src="/page.js" defer></script>
<body data-revision="{{ revision }}">
<header>
  <h1>{{ title or file }}</h1>
  <form>
    {% for name, choices in switches.items() if options %}
    <label>{{ name|capitalize }} <select name="{{ name }}">
      {% for choice in [options[name]] + choices|reject("eq", options[name])|list %}<option>{{ choice }}{% endfor %}
    </select></label>
    {% endfor %}
    {% if aids and not failed %}<a href="/download/kit.pdf" download>Download the whole kit</a>{% endif %}
  </form>
  <p role="status">This is the plain preview. For zoom and the studio, install printkit again while online.</p>
  {% if diagnostics %}<div role="alert">
    {% if failed %}<p><b>Not built.</b></p>{% endif %}
    {% for fault in diagnostics %}
    <p>{% if fault.file %}<b>{{ fault.file }}:{{ fault.line }}:{{ fault.column }}</b>{% endif %} {{ fault.message }}
    {% if fault.hint %}<br>Fix: {{ fault.hint }}{% endif %}</p>
    {% endfor %}
  </div>{% endif %}
</header>
{% for aid in aids %}
<h2>{{ aid.title }}</h2>
<p>{{ aid.advice }} {% if not failed %}<a href="/download/{{ aid.name|urlencode }}.pdf" download>Download</a>{% endif %}
<p>{% for page in aid.pages %}
<img src="/aids/{{ aid.name|urlencode }}/{{ loop.index }}.png?{{ aid.digest }}" loading="lazy"
  alt="{{ aid.title }}, page {{ loop.index }}" width="{{ page.width * 4 // 3 }}" height="{{ page.height * 4 // 3 }}">
{% endfor %}
{% endfor %}
"""
_SWITCHES = {
    "paper": ["letter", "a4", "legal", "a3", "a5", "tabloid"],
    "ink": ["color", "gray", "saver"],
    "duplex": ["none", "fold", "long", "short"],
}


def plain_page(state: dict[str, Any]) -> str:
    return jinja2.Template(_PAGE, autoescape=True).render(state, switches=_SWITCHES)
