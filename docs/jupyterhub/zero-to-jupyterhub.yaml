# Values for the Zero to JupyterHub chart, sized for 300 learners. Not run: see ../hosting.md.
# Give your authenticator (hub.config) and HTTPS (proxy.https) in a second file.
hub:
  activeServerLimit: 330
  config:
    JupyterHub:
      authenticator_class: "null" # admits nobody, where the chart's own would admit anyone
      # Your hub's address. Each learner gets a host under it, which keeps their scripts from the others' pages.
      subdomain_host: https://hub.example.org
      cookie_host_prefix_enabled: true
    Spawner:
      http_timeout: 180

singleuser:
  image:
    name: registry.example.org/tablegames # built from the Dockerfile in ../hosting.md
    tag: "0.2.0"
  cmd: [python, -m, tablegames_widgets.app.hub]
  defaultUrl: /voila/render/index.ipynb
  extraEnv:
    TABLEGAMES_LANGUAGE: en
  memory:
    guarantee: 400M
    limit: 1G
  cpu:
    guarantee: 0.1
    limit: 1
  # The home folder keeps progress and changed notebooks.
  storage:
    capacity: 1Gi

cull:
  enabled: true
  timeout: 1800
  every: 300
