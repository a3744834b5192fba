package dev.heaplab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandTest {
    private static final String TREES = "run binary-trees --set depth=8 --json ";

    @TempDir
    Path folder;

    @Test
    void aHotSpotPeerRunsInItsOwnJvmAndAgreesOnTheChecksum() throws IOException {
        String fullGc = "run full-gc --set nodes=2000 --heap 16m --json --collector ";
        Map<String, Object> ours = Invocation.of(fullGc + "Mark-Compact").json();
        Map<String, Object> peer = Invocation.of(fullGc + "hotspot-parallel").json();

        assertThat(ours).containsKeys("millis", "gcMillis", "maxPauseMillis").containsEntry("collections", 1);
        assertThat(peer).containsEntry("checksum", ours.get("checksum")).containsEntry("collections", 1);
        assertThat(peer)
                .containsKeys("buildHash", "javaVersion", "cpu")
                .containsEntry("command", "./heaplab " + fullGc + "hotspot-parallel");
        assertThat((double) peer.get("gcMillis")).isPositive().isLessThan((double) peer.get("millis"));
    }

    @Test
    void aTraceGivesItsOpsAndItsPeak() throws IOException {
        Path trace = Files.writeString(
                folder.resolve("my trace.txt"), "1: malloc 0x10 100\n1: malloc 0x20 28\n1: free 0x10\n");

        assertThat(Invocation.of("run --json --allocator best-fit --verify", trace)
                        .json())
                .containsEntry("ops", 3)
                .containsEntry("peakLiveBytes", 128)
                .containsKeys("peakFootprintBytes", "nanosPerOp");
    }

    @Test
    void aDamagedTraceIsBadInput() throws IOException {
        Path trace = Files.writeString(folder.resolve("damaged.txt"), "1: malloc 0x10 100\n1: malloc what\n");

        Invocation invocation = Invocation.of("run --json", trace);

        assertThat(invocation.status()).isEqualTo(2);
        assertThat(invocation.err()).contains("damaged.txt");
        assertThat(invocation.out()).isEmpty();
    }

    @Test
    void hotSpotsSpellingsMeanTheSame() throws IOException {
        Invocation invocation = Invocation.of(TREES
                + "-XX:+UseSerialGC -Xmx1g -Xms2m -Xmx4M -Xmn512k -Xss64k -XX:+UseTLAB -XX:-UseTLAB"
                + " -XX:MaxTenuringThreshold=3 --layout hotspot8 -XX:FieldsAllocationStyle=0 -XX:-CompactFields"
                + " -XX:-UseCompressedOops -XX:+UseBiasedLocking");

        assertThat(invocation.json())
                .containsEntry("status", "ok")
                .containsEntry("collector", "serial")
                .containsEntry("path", "cas")
                .containsEntry("heapBytes", 4 << 20)
                .containsEntry("initialHeapBytes", 2 << 20)
                .containsEntry("stackBytes", 64 << 10)
                .containsEntry("nursery.size", "512k")
                .containsEntry("nursery.tenuring", "3")
                .containsEntry("liveBytes", 511 * 32);
    }

    @Test
    void oneNameServesBlocksAndObjects() throws IOException {
        assertThat(Invocation.of("run allocate-only --json --collector semispace --set objects=100")
                        .json())
                .containsKey("checksum");
        assertThat(Invocation.of("run allocate-only --json --allocator bump --timing-only")
                        .json())
                .containsEntry("allocator", "bump");
    }

    @Test
    void runningOutOfMemoryIsStatusOneAndCanLeaveADump() throws IOException {
        Path dump = folder.resolve("oom.hprof");

        Invocation invocation = Invocation.of(
                TREES + "--collector nogc --heap 64k -XX:+HeapDumpOnOutOfMemoryError", "-XX:HeapDumpPath=" + dump);

        assertThat(invocation.status()).isEqualTo(1);
        assertThat(invocation.err()).startsWith("heaplab: Out of memory").hasLineCount(1);
        assertThat(invocation.json()).containsEntry("status", "oom");
        assertThat(dump).isNotEmptyFile();
    }

    @Test
    void theLogAndTheCsvHaveALineForEachCollectionAndNothingIsOverwritten() throws IOException {
        Path log = folder.resolve("gc.log");
        Path csv = folder.resolve("gc.csv");
        Path dump = folder.resolve("end.hprof");
        String line = TREES + "--collector semispace --gc-every 5000 --gc-csv";

        int collections = (int) Invocation.of(line, csv, "-Xlog:gc:file=" + log, "--heap-dump", dump)
                .json()
                .get("collections");

        assertThat(collections).isPositive();
        assertThat(Files.readAllLines(log))
                .filteredOn(text -> text.contains("Pause"))
                .hasSize(collections);
        assertThat(dump).isNotEmptyFile();
        assertThat(Invocation.of(line, csv).status()).isEqualTo(2);
        assertThat(Invocation.of(TREES + "--heap-dump", dump).err()).contains("it exists");
        assertThat(Files.readAllLines(csv)).hasSize(1 + collections);
    }
}
