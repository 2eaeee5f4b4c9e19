site_name: My House Rules
site_description: The rules that our table plays by.
# site_url: https://example.org/rules/

theme:
  name: material
  palette:
    scheme: default
    primary: custom
    accent: custom

plugins:
  - table-rulings:
      games:
        - name: my-game # Its folder under docs/.
          title: My Game
          prefix: my # Each of its rule ids starts with this.

markdown_extensions:
  - admonition
  - pymdownx.superfences
