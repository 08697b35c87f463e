# Values for the BinderHub chart, sized for 300 learners. Not run: see ../hosting.md.
# The image comes from binder/, and the link's urlpath chooses the first page.
config:
  BinderHub:
    hub_url: https://hub.example.org
    use_registry: true
    image_prefix: registry.example.org/binder- # give the registry's password in a second file
    per_repo_quota: 330
  GitHubRepoProvider:
    # Refuses every repository on GitHub but yours. Other providers have their own banned_specs.
    banned_specs: ["^(?!OWNER/REPOSITORY/).*"]

# There is no host for each learner here, on purpose: progress is in the browser, and each launch is a new user.
jupyterhub:
  singleuser:
    memory:
      guarantee: 400M
      limit: 1G
    cpu:
      guarantee: 0.1
      limit: 1
    extraFiles:
      # For tabs that vanish without saying so. A connected page is never culled.
      cull-kernels:
        mountPath: /usr/local/etc/jupyter/jupyter_server_config.json
        data:
          MappingKernelManager:
            cull_idle_timeout: 600
            cull_interval: 60
  cull:
    enabled: true
    users: true
    timeout: 1800
    every: 300
