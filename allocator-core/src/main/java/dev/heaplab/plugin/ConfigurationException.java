package dev.heaplab.plugin;

/** A name, a value or a combination that cannot work. The message gives the cause and the fix, for the user. */
public final class ConfigurationException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public ConfigurationException(String message) {
        super(message);
    }

    public ConfigurationException(String message, Throwable cause) {
        super(message, cause);
    }
}
