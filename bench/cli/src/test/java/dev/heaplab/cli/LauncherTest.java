package dev.heaplab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of the launcher, with scripts in place of Maven and Java. */
class LauncherTest {
    @TempDir
    Path folder;

    private Path checkout;
    private Path source;

    @BeforeEach
    void createCheckout() throws IOException {
        checkout = folder.resolve("my checkout");
        source = write(checkout.resolve("module/src/main/java/A.java"), "class A {}");
        write(checkout.resolve("heaplab"), Files.readString(Path.of("../../heaplab")));
        Files.createSymbolicLink(folder.resolve("link"), checkout.resolve("heaplab"));
        write(folder.resolve("a jdk/release"), "JAVA_VERSION=\"25.0.1\"\n");
        write(folder.resolve("a jdk/bin/javac"), "");
        write(folder.resolve("a jdk/lib/modules"), "");
        write(folder.resolve("a jdk/bin/java"), """
                #!/bin/bash
                for word; do
                  [[ $word != -XX:AOTCacheOutput=* ]] || { echo trained | tee -a trainings > "${word#*=}"; }
                  [[ $word != -XX:AOTCache=* ]] || echo -n "cached "
                done
                echo "${@: -1}"
                """);
        write(folder.resolve("bin/mvn"), """
                #!/bin/bash
                echo "Maven's output"
                grep -rq broken module && exit 1
                echo built >> builds
                sleep 0.2
                mkdir -p bench/cli/target
                touch bench/cli/target/heaplab.jar "a library.jar"
                printf %s "$PWD/a library.jar" > bench/cli/target/classpath
                """);
    }

    @Test
    void concurrentStartsBuildOnceAndOnlyTheCommandWritesToStandardOutput() throws Exception {
        for (Process process : List.of(start(), start(), start())) {
            assertThat(output(process)).isEqualTo("two words\n");
            assertThat(process.waitFor()).isZero();
        }
        assertThat(checkout.resolve("builds")).content().hasLineCount(1);
    }

    @Test
    void anEditedOrRemovedSourceIsBuiltAgainAndAFailedBuildRunsNothing() throws Exception {
        start().waitFor();
        Files.writeString(source, "broken");
        assertThat(start().waitFor()).isEqualTo(2);
        Files.delete(source);
        assertThat(start().waitFor()).isZero();

        assertThat(checkout.resolve("builds")).content().hasLineCount(2);
        assertThat(checkout.resolve("target/launcher").toFile().list()).hasSize(1);
    }

    @Test
    void anArchiveBuildsNothingAndTrainsOnceForEachSetOfJars() throws Exception {
        write(checkout.resolve("lib/every-jvm.flags"), "");
        write(checkout.resolve("lib/cli.jar"), "old");
        assertThat(output(start("list"))).isEqualTo("cached list\n");
        assertThat(output(start("list"))).isEqualTo("cached list\n");
        write(checkout.resolve("lib/cli.jar"), "newer");
        assertThat(output(start("list"))).isEqualTo("cached list\n");

        assertThat(folder.resolve("trainings")).content().hasLineCount(2);
        assertThat(checkout.toFile().list()).containsOnly("heaplab", "lib", "module");
    }

    @Test
    void anArchiveRunsWithoutACacheThatItCannotWrite() throws Exception {
        write(checkout.resolve("lib/every-jvm.flags"), "");
        write(folder.resolve("my cache"), "not a folder");
        Process process = start("list");
        assertThat(output(process)).isEqualTo("list\n");
        assertThat(process.getErrorStream()).isEmpty();
    }

    private static String output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }

    private Process start() throws IOException {
        return start("two words");
    }

    private Process start(String argument) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(folder.resolve("link").toString(), argument).directory(folder.toFile());
        builder.environment().put("XDG_CACHE_HOME", folder.resolve("my cache").toString());
        builder.environment().put("JAVA_HOME", folder.resolve("a jdk").toString());
        builder.environment().merge("PATH", folder.resolve("bin").toString(), (rest, own) -> own + ":" + rest);
        return builder.start();
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.setPosixFilePermissions(
                Files.writeString(file, text), PosixFilePermissions.fromString("rwx------"));
    }
}
