package dev.heaplab.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static final List<Plugin> CHOSEN = List.of(
            Plugins.installed().get(PathPlugin.class, "TLAB"),
            Plugins.installed().get(AllocatorPlugin.class, "sharded"));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "tlab.size | 12q | tlab.size=12q: Expected a size from 512 to 1g",
                "tlab.size | 2g | Expected a size from 512 to 1g",
                "tlab.size | 99999999999t | Expected a size",
                "tlab.sise | 1k | Did you mean 'tlab.size'?",
                "tlab.waste | 0.1 | Unknown parameter",
                "tlab.policy | fixd | Unknown tlab policy 'fixd'. Did you mean 'fixed'?",
                "classes.steps | 1.5 | Expected a whole number from 1 to 8",
                "sharded.huge-pages | yes | Known: false, true"
            })
    void aBadSettingIsRefusedWithItsCause(String name, String value, String message) {
        assertThatExceptionOfType(ConfigurationException.class)
                .isThrownBy(() -> Settings.defaults().with(name, value).requireApplicable(CHOSEN))
                .withMessageContaining(message);
    }

    @Test
    void choosingAPluginBringsItsParameters() {
        Settings settings = Settings.defaults().with("TLAB.Policy", "Fixed");
        assertThat(settings.parametersOf(CHOSEN)).extracting(Parameter::name).contains("tlab.waste");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void bothEndsOfARangeAreAllowed(int value) {
        assertThat(Settings.defaults().with("x", value).get(Parameter.count("x", 4, 1, 8, "")))
                .isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({"tslf, true", "lsf, true", "tabcf, false", "abctlsf, false", "segregatxxx, true", "segregxxxx, false"})
    void onlyANearNameIsSuggested(String typed, boolean isNear) {
        String message =
                Names.unknown("allocator", typed, List.of("tlsf", "segregated")).getMessage();
        assertThat(message.contains("Did you mean")).as(message).isEqualTo(isNear);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1025, 1025", "1536k, 1572864", "3g, 3221225472"})
    void aSizeIsWrittenInTheLargestUnitThatDividesIt(String text, long bytes) {
        assertThat(Sizes.format(bytes)).isEqualTo(text);
    }

    @Test
    void notANumberIsOutOfEveryRange() {
        assertThatExceptionOfType(ConfigurationException.class)
                .isThrownBy(() -> Settings.defaults().with("x", "NaN").get(Parameter.real("x", 0, 0, 1, "")));
    }

    @Property(tries = 200, seed = "1")
    void aSizeSurvivesBeingWritten(
            @ForAll @LongRange(max = 1 << 20) long count, @ForAll @LongRange(max = 42) long shift) {
        assertThat(Sizes.parse(Sizes.format(count << shift))).isEqualTo(count << shift);
    }
}
