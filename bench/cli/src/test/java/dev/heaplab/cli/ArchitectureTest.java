package dev.heaplab.cli;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each may depend only on those before it. */
    private static final List<String> MODULES =
            List.of("allocator-core", "heap-models", "guest", "gc-plugins", "harness", "cli");

    private static final Pattern LAST_MODULE_IN_PATH = Pattern.compile(".*/(" + String.join("|", MODULES) + ")/");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("jmh_generated"))
            .importPackages("dev.heaplab");

    @Test
    void modulesDependOnlyOnThoseBelowThem() {
        assertThat(CLASSES.stream().map(ArchitectureTest::module).distinct()).hasSameSizeAs(MODULES);
        assertThat(CLASSES.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .filteredOn(dependency ->
                        CLASSES.contain(dependency.getTargetClass().getName()))
                .allMatch(dependency -> module(dependency.getTargetClass()) <= module(dependency.getOriginClass()));
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.heaplab.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void nothingUsesUnsafeOrTheJdksInternals() {
        ArchRuleDefinition.noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("sun..", "jdk.internal..")
                .check(CLASSES);
    }

    @Test
    void thePlainProgramsNeedOnlyTheJdk() {
        ArchRuleDefinition.classes()
                .that()
                .resideInAPackage("dev.heaplab.objects.program")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.heaplab.objects.program", "java..", "org.jspecify..")
                .check(CLASSES);
    }

    private static int module(JavaClass type) {
        String location = type.getSource().orElseThrow().getUri().toString();
        Matcher path = LAST_MODULE_IN_PATH.matcher(location.substring(0, location.lastIndexOf("dev/heaplab/")));
        assertThat(path.lookingAt()).as(location).isTrue();
        return MODULES.indexOf(path.group(1));
    }
}
