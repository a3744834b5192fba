package dev.heaplab.plugin;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** An immutable catalogue of plugins. */
public final class Plugins {
    private final List<Plugin> plugins;

    private Plugins(Stream<? extends Plugin> plugins) {
        this.plugins = plugins.map(Plugin.class::cast).toList();
    }

    private static final class Holder {
        static volatile Plugins installed = load(Plugins.class.getClassLoader());
    }

    /** The catalogue of this process: the plugins on heaplab's own class path, until {@link #install} replaces it. */
    public static Plugins installed() {
        return Holder.installed;
    }

    /** Replaces the catalogue of this process. {@link Settings} that exist keep the one that they have. */
    public static void install(Plugins catalogue) {
        Holder.installed = catalogue;
    }

    private static Plugins load(ClassLoader loader) {
        return new Plugins(ServiceLoader.load(Plugin.class, loader).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparing(Plugin::name)));
    }

    /** This catalogue and one more plugin, which hides any of the same kind and name. */
    public Plugins with(Plugin plugin) {
        return new Plugins(Stream.concat(Stream.of(plugin), plugins.stream()));
    }

    public <P extends Plugin> List<P> all(Class<P> kind) {
        return plugins.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Looks a plugin up by name, ignoring case. */
    public <P extends Plugin> Optional<P> find(Class<P> kind, String name) {
        return all(kind).stream()
                .filter(plugin -> plugin.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** As {@link #find}, but an unknown name is a {@link ConfigurationException} with a suggestion. */
    public <P extends Plugin> P get(Class<P> kind, String name) {
        return find(kind, name)
                .orElseThrow(() -> Names.unknown(
                        kindName(kind),
                        name,
                        all(kind).stream().map(Plugin::name).toList()));
    }

    /** What users call a kind of plugin: {@code TlabPolicyPlugin} is "tlab policy". */
    public static String kindName(Class<? extends Plugin> kind) {
        return kind.getSimpleName()
                .replaceFirst("(?<=.)Plugin$", "")
                .replaceAll("(?<=[a-z])(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT);
    }
}
