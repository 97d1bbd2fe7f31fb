package dev.umpire.platform.http;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.deser.DeserializationProblemHandler;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import jakarta.ws.rs.POST;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Lets a client send back what a GET returned. A PUT or PATCH that answers with the thing it changes ignores the
 * read-only fields of that answer, such as a contest's {@code slug}.
 */
final class ReadOnlyFields extends DeserializationProblemHandler {
    private final ObjectMapper json;
    private final Method route;
    private final Class<?> request;

    ReadOnlyFields(ObjectMapper json, Method route, Class<?> request) {
        this.json = json;
        this.route = route;
        this.request = request;
    }

    @Override
    public boolean handleUnknownProperty(
            DeserializationContext context, JsonParser parser, JsonDeserializer<?> reader, Object bean, String name)
            throws IOException {
        if (!request.equals(reader.handledType()) || !names().contains(name)) {
            return false;
        }
        parser.skipChildren();
        return true;
    }

    private Set<String> names() {
        PreviewOf preview = route.getAnnotation(PreviewOf.class);
        if (preview != null) {
            return fieldsOf(json.constructType(preview.value()));
        }
        JavaType answer = json.constructType(route.getGenericReturnType());
        while (answer.hasGenericTypes()) {
            answer = answer.containedType(0);
        }
        Set<String> shown = fieldsOf(answer);
        boolean showsWhatItChanges = !Collections.disjoint(shown, fieldsOf(json.constructType(request)));
        return showsWhatItChanges && !route.isAnnotationPresent(POST.class) ? shown : Set.of();
    }

    private Set<String> fieldsOf(JavaType type) {
        return json.getSerializationConfig().introspect(type).findProperties().stream()
                .map(BeanPropertyDefinition::getName)
                .collect(Collectors.toSet());
    }
}
