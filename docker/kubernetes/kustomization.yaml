# Web nodes and workers on a PostgreSQL that you provide: see docs/operating/production.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: umpire

resources:
  - namespace.yaml
  - web.yaml
  - worker.yaml
  - ingress.yaml

patches:
  - path: node.yaml
    target:
      kind: Deployment

images:
  - name: umpire
    newName: registry.example.edu/umpire
    newTag: 0.2.0

# Any of docs/operating/settings.md. A change replaces the pods one at a time.
configMapGenerator:
  - name: settings
    literals:
      - UMPIRE_REGISTRATION=open
