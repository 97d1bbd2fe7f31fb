package dev.umpire.convert.polygon;

import dev.umpire.convert.CannotConvert;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of {@code problem.xml}. An attribute or a text that is absent is empty. */
record Xml(Element element) {
    private static final int MOST_BYTES = 16 << 20;
    private static final String DEEPEST = "32";

    /** Refuses a document type, without which no entity can name a file or expand. */
    static Xml read(Path file) throws IOException, CannotConvert {
        if (Files.size(file) > MOST_BYTES) {
            throw new CannotConvert("problem.xml is larger than the limit of 16 MiB.");
        }
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", DEEPEST);
            DocumentBuilder parser = factory.newDocumentBuilder();
            // The default handler also prints each error.
            parser.setErrorHandler(new DefaultHandler());
            return new Xml(parser.parse(file.toFile()).getDocumentElement());
        } catch (SAXException e) {
            String line = e instanceof SAXParseException located ? " at line " + located.getLineNumber() : "";
            throw new CannotConvert("problem.xml cannot be read" + line + ": " + e.getMessage());
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("The JDK's parser has these features", e);
        }
    }

    /** The elements at a path of names below this one, such as {@code tests/test}. */
    List<Xml> all(String path) {
        String[] names = path.split("/", 2);
        List<Xml> found = new ArrayList<>();
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child && child.getTagName().equals(names[0])) {
                found.addAll(names.length == 1 ? List.of(new Xml(child)) : new Xml(child).all(names[1]));
            }
        }
        return found;
    }

    Optional<Xml> first(String path) {
        return all(path).stream().findFirst();
    }

    String text(String path) {
        return first(path).map(found -> found.element.getTextContent().strip()).orElse("");
    }

    String attribute(String name) {
        return element.getAttribute(name).strip();
    }

    String attribute(String path, String name) {
        return first(path).map(found -> found.attribute(name)).orElse("");
    }
}
