package suite;

import java.io.File;
import java.util.concurrent.Callable;

/** A new folder, which is deleted with what it holds. Its name is kept out of the output. */
public final class Scratch implements AutoCloseable {
    public final File folder = new File(System.getProperty("java.io.tmpdir"), "scratch-" + System.nanoTime());

    public Scratch() {
        if (!folder.mkdir()) {
            throw new IllegalStateException(folder + " exists");
        }
    }

    public File file(String name) {
        return new File(folder, name);
    }

    /** Prints a result, or what was thrown in its place. */
    public void attempt(Callable<?> expression) {
        Object result;
        try {
            result = expression.call();
        } catch (Exception e) {
            result = e;
        }
        System.out.println(String.valueOf(result).replace(folder.getName(), "~"));
    }

    @Override
    public void close() {
        delete(folder);
    }

    private static void delete(File file) {
        for (File child : file.isDirectory() ? file.listFiles() : new File[0]) {
            delete(child);
        }
        file.delete();
    }
}
