package dev.umpire.run.language.family;

/** The help that a description can ask for, where commands and files are not enough. */
public enum Family {
    NONE,
    C,
    JVM,
    PYTHON;

    public Support support() {
        return switch (this) {
            case NONE -> new Support() {};
            case C -> new CFamily();
            case JVM -> new JvmFamily();
            case PYTHON -> new PythonFamily();
        };
    }
}
