package dev.heaplab.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvFileTest {
    @Test
    void aRowIsSavedAtOnceWithTextAsTextAndNumbersPlain(@TempDir Path folder) throws IOException {
        try (CsvFile file = new CsvFile(folder.resolve("rows.csv"))) {
            file.append(Stream.of("=1+1", "@home", "-x", "+y", "a,b", "-5", -5L, 2.5e8));

            assertThat(file.path()).hasContent("'=1+1,'@home,'-x,'+y,\"a,b\",-5,-5,250000000");
        }
    }
}
