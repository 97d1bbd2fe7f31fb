package dev.umpire.problem.form;

import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.problemformat.archive.FileNames;
import dev.umpire.problemformat.statement.PublicFile;
import java.text.Normalizer;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Checks the form's images. */
public final class FormImages {
    public static final int MOST_BYTES = 4 << 20;

    private static final int MOST = 20;

    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");

    private FormImages() {}

    /** The name that a chosen file gets, since a package allows few characters. */
    public static String nameOf(String fileName) {
        String plain = Normalizer.normalize(fileName, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
        // Other letters become their numbers, so that two names in another script stay apart.
        return NOT_ASCII
                .matcher(plain)
                .replaceAll(letter -> Integer.toHexString(letter.group().codePointAt(0)))
                .replaceAll("[^\\w.]+", "-")
                .replaceFirst("^[.-]", "image$0");
    }

    /** Gives the contents by name. Refuses an image that no page could show, and too many. */
    static Map<String, byte[]> of(SimpleProblem form) {
        Map<String, byte[]> images = new LinkedHashMap<>();
        for (SimpleProblem.Image image : SimpleProblem.itemsOf(form.images())) {
            String name = Fields.required("An image's name", image.name());
            if (!FileNames.counts(name) || !PublicFile.isImage(name)) {
                throw Refusal.invalidField(
                        "images",
                        "must be PNG, JPEG, GIF, WebP or SVG files, named by letters, digits and _ . - only, unlike "
                                + Refusal.quote(name) + ".");
            }
            try {
                images.put(
                        name,
                        Base64.getDecoder()
                                .decode(StringUtils.deleteWhitespace(
                                        Fields.required("The content of " + name, image.content()))));
            } catch (IllegalArgumentException e) {
                throw Refusal.invalidField("images", "must have their contents in Base64, unlike " + name + ".");
            }
        }
        if (images.size() > MOST
                || images.values().stream().mapToLong(bytes -> bytes.length).sum() > MOST_BYTES) {
            throw Refusal.ofField(
                    413, "images", "may be up to " + MOST + ", with " + Refusal.size(MOST_BYTES) + " together.");
        }
        return images;
    }
}
