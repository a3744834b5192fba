package dev.heaplab.trace;

import static dev.heaplab.trace.Samples.gzip;
import static dev.heaplab.trace.Samples.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    private static final Limits SMALL = new Limits(40, 3, 2, 1 << 16, 10, 1 << 20);

    /** A semicolon stands for a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                                 | 1 | the file is empty
            ; ;;                               | 1 | the file is empty
            ;name,size;x,1                     | 2 | unknown trace format
            1;2;3;4                            | 4 | with no requests
            1;2;3;a 0 1                        | 4 | expected a .rep header
            a 0 1                              | 1 | expected a .rep header
            1;2;a 0                            | 3 | expected a size, found the end of the line
            1;2;;a 0 -5                        | 4 | expected a size, found '-5'
            1;2;a 0 1,024                      | 3 | expected the end of the line, found ',024'
            1;2;a 0 99999999999999999999       | 3 | expected a size that fits 64 bits
            1;2;a 0 9223372036854775807;a 1 1  | 4 | requested bytes
            1;2;a 18446744073709551615 1       | 3 | for an id
            1;2;a 0 1;x 0                      | 4 | found 'x 0'
            1: malloc 0xa0 5;1: mallocab 12    | 2 | expected malloc, calloc
            1: malloc 0xa0 5;1: realloc 0xb0   | 2 | expected the old pointer
            1: calloc 0xa0 4294967296 4294967296 | 1 | requested bytes
            1: memalign 0xa0 4294967296 1      | 1 | bytes of alignment
            1: thread_done 0x0                 | 1 | no allocator calls
            = Start;+ 0xa0 0x1;< 0xa0          | 3 | cut short
            = Start;< 0xa0;- 0xb0              | 3 | expected '>'
            = Start;> 0xa0 0x1                 | 2 | found '> 0xa0 0x1'
            = Start;@ ./a:[0x23                | 2 | found the end of the line
            ==7== Memcheck, a detector;==7==   | 2 | --trace-malloc=yes
            --7-- free(0x0);--7-- malloc(1)    | 2 | cut short
            --7-- free(0x0);--7-- malloc(1) = 0 | 2 | cut short
            --7-- free(0x0);--7-- mall         | 2 | cut short
            --7-- free(0x0);--7                | 2 | cut short
            --7-- free(0x0);--7-- free(0xA     | 2 | expected ')'
            --7-- malloc(x) = 0xA0             | 1 | expected a size
            --7-- memalign(al 8) = 0xA0        | 1 | expected ','
            --7-- mallok(1) = 0xA0             | 1 | expected a call
            --7--  = 0xA0                      | 1 | a result with no call
            """)
    void aRefusalNamesFileLineAndCause(String text, int line, String cause) {
        assertThatThrownBy(() -> read(text.replace(';', '\n')))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageStartingWith("t:" + line + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void quotedTextIsShortAndHasNoControlCharacters() {
        assertThatThrownBy(() -> read("1\n1\n\033[2J" + "x".repeat(1000)))
                .hasMessageEndingWith("found '?[2J" + "x".repeat(56) + "...'");
    }

    @Test
    void eachLimitAdmitsItsValueAndRefusesOneMore() {
        String longest = "1: free 0x0" + " ".repeat(29);
        String full = longest + "\n2: free 0x0\n1: free 0x0\n";
        assertThat(read(full.getBytes(UTF_8), SMALL).summary().ops()).isEqualTo(3);
        assertRefused(longest + " ", "t:1: past the limit of 40 characters in a line");
        assertRefused(full + "1: free 0x0", "t:4: past the limit of 3 ops");
        assertRefused("1: free 0x0\n2: free 0x0\n3: free 0x0", "t:3: past the limit of 2 threads");
    }

    @Test
    void aBombIsRefusedLongBeforeItsEnd() throws IOException {
        byte[] blankLines = gzip(("1: free 0x0" + "\n".repeat(1 << 22)).getBytes(UTF_8));
        assertThatThrownBy(() -> read(blankLines, SMALL))
                .hasMessageMatching("t:\\d{5}: past the limit of 65,546 characters.*");
        byte[] oneLine = gzip(new byte[1 << 22]);
        assertThatThrownBy(() -> read(oneLine)).hasMessage("t:1: past the limit of 65,536 characters in a line");
    }

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> read(text.getBytes(UTF_8), SMALL)).hasMessage(message);
    }
}
