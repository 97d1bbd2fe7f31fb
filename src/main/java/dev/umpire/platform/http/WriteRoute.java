package dev.umpire.platform.http;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.jboss.resteasy.reactive.RestQuery;

/**
 * What an API route that changes something takes, as its signature declares it.
 *
 * @param parameters the names of its query parameters
 */
record WriteRoute(Body body, Set<String> parameters, boolean checksOwnQuery) {
    enum Body {
        JSON,
        /** The route receives it through {@link RequestBodies}. */
        RAW,
        NONE
    }

    private static final Set<String> METHODS = Set.of("POST", "PUT", "PATCH", "DELETE");
    private static final Map<Method, WriteRoute> KNOWN = new ConcurrentHashMap<>();

    /** Describes the matched route. The result is empty for a read, and for a page. */
    static Optional<WriteRoute> of(ContainerRequestContext request, ResourceInfo route) {
        return METHODS.contains(request.getMethod()) && Api.serves(route)
                ? Optional.of(KNOWN.computeIfAbsent(route.getResourceMethod(), WriteRoute::declaredBy))
                : Optional.empty();
    }

    private static WriteRoute declaredBy(Method route) {
        return new WriteRoute(
                bodyOf(route),
                Stream.of(route.getParameters()).flatMap(WriteRoute::queryNames).collect(Collectors.toSet()),
                route.isAnnotationPresent(ChecksOwnQuery.class));
    }

    private static Body bodyOf(Method route) {
        if (route.isAnnotationPresent(RawBody.class) && route.isAnnotationPresent(RequestBody.class)) {
            return Body.RAW;
        }
        return Stream.of(route.getParameters())
                        .anyMatch(parameter ->
                                parameter.getType().isRecord() && !parameter.isAnnotationPresent(BeanParam.class))
                ? Body.JSON
                : Body.NONE;
    }

    private static Stream<String> queryNames(Parameter parameter) {
        return parameter.isAnnotationPresent(BeanParam.class)
                ? Stream.of(parameter.getType().getDeclaredFields()).flatMap(field -> queryName(field, field.getName()))
                : queryName(parameter, parameter.getName());
    }

    private static Stream<String> queryName(AnnotatedElement element, String javaName) {
        return Stream.ofNullable(element.getAnnotation(RestQuery.class))
                .map(query -> query.value().isEmpty() ? javaName : query.value());
    }

    void requireKnown(Set<String> sent) {
        for (String name : sent) {
            if (!checksOwnQuery && !parameters.contains(name)) {
                throw UnknownNames.refusal("parameter", name, parameters);
            }
        }
    }
}
