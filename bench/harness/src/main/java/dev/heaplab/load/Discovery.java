package dev.heaplab.load;

import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Plugin;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Finds the plugins in a folder of class files, which needs no registration. */
final class Discovery {
    private static final int CONSTRUCTOR_SECONDS = 10;

    private Discovery() {}

    /** One instance of each named, concrete plugin class. A nested one that takes arguments is a helper. */
    static List<Plugin> plugins(Path classes, ClassLoader loader) throws IOException {
        List<Plugin> found = new ArrayList<>();
        for (Path file : Bundle.files(classes, ".class")) {
            String resource = classes.relativize(file).toString();
            Class<?> type;
            try {
                type = loader.loadClass(resource.replaceFirst("\\.class$", "").replace('/', '.'));
            } catch (NoClassDefFoundError | ClassNotFoundException _) {
                continue; // Jars hold classes for libraries that are absent, such as a test framework.
            }
            if (isPlugin(type)) {
                if (!loader.equals(type.getClassLoader())) {
                    throw new ConfigurationException("the class " + type.getName()
                            + " is in heaplab or in an earlier plugin already. Rename it.");
                }
                found.add(create(type.asSubclass(Plugin.class)));
            }
        }
        return found;
    }

    private static boolean isPlugin(Class<?> type) {
        return Plugin.class.isAssignableFrom(type)
                && !Modifier.isAbstract(type.getModifiers())
                && (type.getEnclosingClass() == null
                        || (type.isMemberClass()
                                && Arrays.stream(type.getDeclaredConstructors())
                                        .anyMatch(constructor -> constructor.getParameterCount() == 0)));
    }

    private static Plugin create(Class<? extends Plugin> type) {
        FutureTask<Plugin> creation = new FutureTask<>(() -> {
            Constructor<? extends Plugin> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            Plugin plugin = constructor.newInstance();
            Objects.requireNonNull(plugin.name(), "name()");
            Objects.requireNonNull(plugin.description(), "description()");
            Objects.requireNonNull(plugin.parameters(), "parameters()");
            return plugin;
        });
        Thread.ofPlatform().daemon().start(creation);
        try {
            return creation.get(CONSTRUCTOR_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException | InterruptedException e) {
            throw new ConfigurationException("the constructor of " + type.getName() + " does not return.", e);
        } catch (ExecutionException e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new ConfigurationException(
                    cause instanceof NoSuchMethodException
                            ? type.getName() + " needs a constructor with no arguments."
                            : "creating " + type.getName() + " threw " + cause,
                    e);
        }
    }
}
