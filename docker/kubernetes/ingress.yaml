# The controller must do what docs/operating/production.md asks of a TLS proxy. Each has its own annotations for that.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
spec:
  tls:
    - hosts: [judge.example.edu]
      secretName: umpire-tls
  rules:
    - host: judge.example.edu
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: web
                port: {name: http}
