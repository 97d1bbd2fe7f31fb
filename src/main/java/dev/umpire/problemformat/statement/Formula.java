package dev.umpire.problemformat.statement;

import org.commonmark.node.CustomNode;
import org.commonmark.node.Text;

/** A formula in a parsed statement. Its one child is its TeX as text, which is what an image's description shows. */
public final class Formula extends CustomNode {
    private final String tex;
    private final boolean display;

    Formula(String tex, boolean display) {
        this.tex = tex;
        this.display = display;
        appendChild(new Text(tex));
    }

    public static Formula of(Insert insert) {
        return new Formula(insert.tex(), insert.kind() == Insert.Kind.DISPLAY_FORMULA);
    }

    public String tex() {
        return tex;
    }

    /** Whether it stands on a line of its own. */
    public boolean display() {
        return display;
    }
}
