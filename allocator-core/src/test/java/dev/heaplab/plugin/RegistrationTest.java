package dev.heaplab.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class RegistrationTest {
    @Test
    void moduleAndClassPathProvideTheSamePlugins() throws URISyntaxException {
        Path classes = Path.of(
                Plugin.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        ModuleDescriptor module =
                ModuleFinder.of(classes).findAll().iterator().next().descriptor();
        List<String> installed = Plugins.installed().all(Plugin.class).stream()
                .map(plugin -> plugin.getClass().getName())
                .toList();
        assertThat(module.provides())
                .flatExtracting(ModuleDescriptor.Provides::providers)
                .containsExactlyInAnyOrderElementsOf(installed);
    }
}
