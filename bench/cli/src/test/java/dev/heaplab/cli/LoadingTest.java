package dev.heaplab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.load.Javac;
import dev.heaplab.load.UserPlugins;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Plugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class LoadingTest extends PluginFiles {
    private static final String RUN = "run threadtest --set rounds=1 --timing-only --json";
    private static final Path QUICK_FIT = EXAMPLES.resolve("QuickFit.java");
    private static final List<Path> CLASS_PATH = List.of(Path.of(System.getProperty("java.class.path")));

    @Test
    void compileErrorsReadAsJavacs() throws IOException {
        Path file = write("Bad.java", "class Bad {\n    int size = missing;\n}\n");
        assertRefused(Invocation.of("check", file), file + ":2: error: cannot find symbol\n    int size = missing;");
    }

    @Test
    void aFileMustHoldOnePluginOfTheKindAskedFor() throws IOException {
        assertRefused(Invocation.of("check", write("None.java", "class None {}")), "holds no plugin");
        assertRefused(Invocation.of("check", folder.resolve("Absent.java")), "no such file");
        assertRefused(Invocation.of("check", write("text.jar", "text")), "is not a .java file, a folder or a jar");
        assertRefused(Invocation.of(RUN + " --path", QUICK_FIT), "holds no path, only the allocator quick-fit");
        Path two = write("Two.java", "import dev.heaplab.plugin.*; class A implements Plugin {} class B extends A {}");
        assertRefused(Invocation.of("check", two), "holds several plugins: the plugin a, the plugin b");
    }

    @Test
    void aPluginThatCannotBeCreatedSaysWhy() throws IOException {
        String head = "class %s implements dev.heaplab.plugin.Plugin { %s }";
        assertRefused(
                Invocation.of("check", write("A.java", head.formatted("A", "A(int size) {}"))),
                "A needs a constructor with no arguments");
        assertRefused(
                Invocation.of("check", write("B.java", head.formatted("B", "static int n = Integer.parseInt(\"x\");"))),
                "creating B threw java.lang.NumberFormatException");
    }

    @Test
    void noNameOrClassHidesAnother() throws IOException {
        String text = Files.readString(QUICK_FIT);
        Path tlsf = write("Tlsf.java", text.replace("QuickFit", "Tlsf"));
        assertRefused(Invocation.of(RUN + " --allocator", tlsf), "'tlsf' is taken by a built-in");
        Path glibc = write("Glibc.java", text.replace("QuickFit", "Glibc"));
        assertRefused(Invocation.of(RUN + " --allocator", glibc), "'glibc' is taken by a built-in");
        Path copy = write("copy/Tlsf.java", "package dev.heaplab.alloc.strategy;" + Files.readString(tlsf));
        assertRefused(Invocation.of(RUN + " --allocator", copy), "strategy.Tlsf is in heaplab");
        Path second = write("QuickFit.java", text);
        assertRefused(Invocation.of("list --plugin", QUICK_FIT, "--plugin", second), "is taken by " + QUICK_FIT);
    }

    @Test
    void aFileRunsHoweverAnEditorSavedIt() throws IOException {
        Path file = write(
                "my plugins/QuickFit.java",
                "\uFEFF" + Files.readString(QUICK_FIT).replace("\n", "\r\n"));
        assertThat(Invocation.of(RUN + " --set quick-fit.small=1k --allocator", file)
                        .json())
                .containsEntry("allocator", "quick-fit")
                .containsEntry("status", "ok");
        assertThat(Invocation.of("list --plugin", file).out()).contains("quick-fit.small=2k");
    }

    @Test
    void theHashIsThatOfTheFile() throws IOException {
        Path file = write("A.java", "class A implements dev.heaplab.plugin.Plugin {}");
        Plugin plugin = UserPlugins.load(file).getFirst();
        assertThat(UserPlugins.origin(plugin).orElseThrow().sha256())
                .isEqualTo("384bbaadb9685c796b0df56270adb2f6858e2111c5b60fc649c0d85b4afd2c0f");
        assertThat(UserPlugins.origin(Plugins.installed().get(Plugin.class, "tlsf")))
                .isEmpty();
    }

    @Test
    void jarsAndFoldersNeedNoRegistrationAndReachForks() throws IOException {
        Path classes = folder.resolve("classes");
        Path jar = folder.resolve("mine.jar");
        Javac.compile(List.of(QUICK_FIT), CLASS_PATH, classes);
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");
        assertThat(Invocation.of("list --plugin", classes).out()).contains("quick-fit");
        UserPlugins.forgetAll();
        Path sources = write("sources/Doubling.java", Files.readString(EXAMPLES.resolve("Doubling.java")))
                .getParent();
        Invocation compared = Invocation.of(
                "compare threadtest --set rounds=1 --threads 1 --forks 1 --warmup 0 --measure 1ms --timing-only"
                        + " --allocator quick-fit --path tlab --set tlab.policy=doubling --plugin",
                jar,
                "--plugin",
                sources,
                "--out",
                folder.resolve("out"));
        assertThat(compared.status()).as(compared.err()).isZero();
        assertThat(folder.resolve("out/results.csv")).content().contains("quick-fit", "doubling", ",ok,");
    }

    private static void assertRefused(Invocation invocation, String message) {
        assertThat(invocation.err()).contains(message).doesNotContain("\tat ");
        assertThat(invocation.status()).isEqualTo(Heaplab.BAD_INPUT);
    }
}
