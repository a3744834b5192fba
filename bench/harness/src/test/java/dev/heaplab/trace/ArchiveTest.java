package dev.heaplab.trace;

import static dev.heaplab.trace.Samples.gzip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.plugin.ConfigurationException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
    private static final String TRACE = "1: malloc 0xa0 500\n1: malloc 0xb0 7\n";

    @TempDir
    Path folder;

    @Test
    void theContentTellsTheCompressionWhateverTheName() throws IOException {
        byte[] plain = TRACE.getBytes(UTF_8);
        assertThat(peak(plain)).isEqualTo(507);
        assertThat(peak(gzip(plain))).isEqualTo(507);
        assertThat(peak(zip("a", TRACE))).isEqualTo(507);
        assertThat(peak(zip("a.gz", new String(gzip(plain), ISO_8859_1)))).isEqualTo(507);
    }

    @Test
    void otherFilesInAZipAreLeftAlone() throws IOException {
        byte[] zip = zip(
                "run/", "",
                "run/README.txt", "--7-- malloc(1) = 0xA0",
                "run/.DS_Store", "\0\0\0\1Bud1",
                "run/notes.txt", "2024\nrecorded on a phone",
                "run/picture.png", "\0".repeat(100_000),
                "run/caf\u00e9.txt", TRACE,
                "__MACOSX/run/._caf\u00e9.txt", "\0\5\26\7");
        assertThat(peak(zip)).isEqualTo(507);
    }

    @Test
    void aZipMustHoldExactlyOneTrace() {
        assertThatThrownBy(() -> peak(zip("a", TRACE, "b", "1\n1\na 0 1")))
                .hasMessageContaining("more than one trace ('a' and 'b')");
        assertThatThrownBy(() -> peak(zip("README", "hello"))).hasMessageContaining("holds no trace");
        assertThatThrownBy(() -> peak(zip())).hasMessageContaining("holds no trace");
    }

    @Test
    void aFaultInAZipNamesTheEntryAndTheLine() {
        assertThatThrownBy(() -> peak(zip("a.txt", TRACE + "oops"))).hasMessageContaining("input.rep!a.txt:3: ");
    }

    @Test
    void aChangedDigitInAZipFailsItsChecksum() throws IOException {
        byte[] changed =
                new String(zip("a", TRACE), ISO_8859_1).replace("500", "600").getBytes(ISO_8859_1);
        assertThatThrownBy(() -> peak(changed)).hasMessageContaining("wrong checksum");
    }

    @Test
    void everyCutOfAnArchiveIsRefused() throws IOException {
        for (byte[] whole : new byte[][] {gzip(TRACE.getBytes(UTF_8)), zip("a", TRACE)}) {
            for (int length = 2; length < whole.length; length++) {
                byte[] cut = Arrays.copyOf(whole, length);
                assertThatThrownBy(() -> peak(cut))
                        .isInstanceOf(ConfigurationException.class)
                        .hasMessageContainingAll("input.rep", "cut short");
            }
        }
    }

    @Test
    void aMissingFileOrAFolderIsAMessage() {
        assertThatThrownBy(() -> Traces.read(folder.resolve("x"))).hasMessageEndingWith("x: no such file");
        assertThatThrownBy(() -> Traces.read(folder)).isInstanceOf(ConfigurationException.class);
    }

    private long peak(byte[] bytes) throws IOException {
        return Traces.read(Files.write(folder.resolve("input.rep"), bytes))
                .summary()
                .peakLiveBytes();
    }

    private static byte[] zip(String... namesAndContents) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ZipOutputStream(bytes, ISO_8859_1)) {
            out.setLevel(Deflater.NO_COMPRESSION);
            for (int i = 0; i < namesAndContents.length; i += 2) {
                out.putNextEntry(new ZipEntry(namesAndContents[i]));
                out.write(namesAndContents[i + 1].getBytes(ISO_8859_1));
            }
        }
        return bytes.toByteArray();
    }
}
