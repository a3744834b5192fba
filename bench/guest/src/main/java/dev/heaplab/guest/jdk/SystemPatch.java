package dev.heaplab.guest.jdk;

import java.io.BufferedInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Properties;

/** Stands for the boot of the library. The properties become an object only when the program asks for that. */
@Replaces("java.lang.System")
@SuppressWarnings({"NullAway", "unused"})
final class SystemPatch {
    static InputStream in;
    static PrintStream out;
    static PrintStream err;
    static InputStream initialIn;
    static PrintStream initialErr;
    static Properties props;
    static String lineSeparator;

    static {
        setJavaLangAccess();
        lineSeparator = Vm.property("line.separator");
        in = initialIn = new BufferedInputStream(new StandardInput());
        out = newPrintStream(new StandardOutput(1), Vm.property("stdout.encoding"));
        err = initialErr = newPrintStream(new StandardOutput(2), Vm.property("stderr.encoding"));
    }

    static native void setJavaLangAccess();

    static native PrintStream newPrintStream(OutputStream stream, String encoding);

    static native void checkKey(String key);

    static void setIn0(InputStream stream) {
        in = stream;
    }

    static void setOut0(PrintStream stream) {
        out = stream;
    }

    static void setErr0(PrintStream stream) {
        err = stream;
    }

    static synchronized Properties getProperties() {
        if (props == null) {
            Properties all = new Properties();
            for (String key : Vm.propertyNames()) {
                all.setProperty(key, Vm.property(key));
            }
            props = all;
        }
        return props;
    }

    static void setProperties(Properties replacement) {
        props = replacement;
    }

    static String getProperty(String key) {
        checkKey(key);
        return props == null ? Vm.property(key) : props.getProperty(key);
    }

    static String getProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    static String setProperty(String key, String value) {
        checkKey(key);
        return (String) getProperties().setProperty(key, value);
    }

    static String clearProperty(String key) {
        checkKey(key);
        return (String) getProperties().remove(key);
    }
}
