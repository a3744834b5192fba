package dev.heaplab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            rnu gcbench                                           | Did you mean 'run'?
            run                                                   | WORKLOAD
            run gcbnech                                           | Did you mean 'gcbench'?
            run no/such.trace                                     | no such file
            run gcbench --colector serial                         | Did you mean '--collector'?
            run gcbench --collector hotspot-g2                    | Did you mean 'hotspot-g1'?
            run gcbench --access handel                           | Did you mean 'handle'?
            run gcbench --collector serial,cms                    | use compare
            run gcbench --set dept=4                              | Did you mean 'depth'?
            run gcbench --set depth                               | NAME=VALUE
            run gcbench --set depth=99                            | from 4 to 26
            run gcbench --threads 0                               | from 1 to 1024
            run gcbench --heap 64q                                | not a size
            run gcbench --heap 2x                                 | works in compare
            run gcbench --heap 1k                                 | 64k to
            run gcbench -Xms64m -Xmx32m                           | more than the heap
            run gcbench -Xmx64m --heap 32m                        | contradicts
            run gcbench -XX:+UseSerialGC -XX:+UseParNewGC         | contradicts
            run gcbench -XX:+UseZGC                               | Unknown HotSpot option
            run gcbench -XX:HeapDumpPath=x                        | needs -XX:+HeapDumpOnOutOfMemoryError
            run gcbench --collector semispace -Xmn4m              | -Xmn4m does not apply
            run gcbench -XX:+UseBiasedLocking                     | -XX:+UseBiasedLocking does not apply
            run gcbench --collector serial --allocator tlsf       | --allocator tlsf does not apply
            run gcbench --collector cms --allocator glibc         | --allocator glibc does not apply
            run gcbench --collector hotspot-g1 --verify           | --verify does not apply
            run gcbench --collector hotspot-g1 --path lock        | --path lock does not apply
            run gcbench --collector hotspot-g1 --heap 33m         | multiple of 2m
            run threadtest --collector serial                     | --collector serial does not apply
            run full-gc --collector nogc                          | never collects
            run splay --threads 9                                 | --set shards=9
            compare threadtest --heap 2x                          | --heap 2x does not apply
            compare gcbench -Xlog:gc                              | works in run
            compare gcbench --shard 0/2                           | from 1 to N
            compare gcbench --collector serial --baseline cms     | none of the subjects: serial
            compare threadtest --min-heap                         | collectors only
            report no-such-folder                                 | not a folder
            compare gcbench --forks 0                             | more than 0
            compare gcbench --warmup soon                         | not a time
            """)
    void badUsageGetsStatusTwoAndALineOrTwoThatNameTheCause(String line, String message) {
        Invocation invocation = Invocation.of(line);

        assertThat(invocation.err()).contains(message);
        assertThat(invocation.err().lines()).hasSizeLessThanOrEqualTo(2);
        assertThat(invocation.out()).isEmpty();
        assertThat(invocation.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF--json", "\uFEFF# A comment\r\n--json\r\n"})
    void anArgumentFileMayComeFromWindows(String text, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("list.args"), text);

        assertThat(Invocation.of("list", "@" + file).json()).containsKey("plugins");
    }

    @Test
    void listNamesPluginsWithParametersPeersAndWorkloads() throws IOException {
        assertThat(Invocation.of("list").out()).contains("best-fit", "parnew", "hotspot-g1", "gcbench", "depth=17");
        assertThat(Invocation.of("LIST --json").json()).containsOnlyKeys("plugins", "peers", "workloads");
    }
}
