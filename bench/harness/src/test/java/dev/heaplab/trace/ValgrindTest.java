package dev.heaplab.trace;

import static dev.heaplab.trace.Samples.read;
import static dev.heaplab.trace.Samples.steps;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** The shapes of these lines are those of valgrind 3.19's output, and of later versions' source. */
class ValgrindTest {
    @Test
    void aReallocThatLogsASecondCallIsOneOp() {
        Trace trace = read("""
                --7-- realloc(0x0,7)malloc(7) = 0xA0
                --7-- realloc(0xA0,0)free(0xA0)
                --7--  = 0
                --7-- realloc(0x0,8) = 0xB0
                --7-- reallocarray(0xB0,3,4) = 0xC0
                --7-- realloc(0xC0,0) = 0x0
                """);
        assertThat(steps(trace))
                .containsExactly("malloc #1 7", "free #1 7", "malloc #1 8", "realloc #1 12", "free #1 12");
        assertThat(trace.summary().tolerated()).containsOnly(entry(Quirk.REALLOC_TO_ZERO, 2L));
    }

    @Test
    void operatorsAndAlignedCallsKeepSizeAndAlignmentApart() {
        assertThat(steps(read("""
                --7-- _Znwm(1) = 0xA0
                --7-- _ZdlPvm(0xA0)
                --7-- _ZnamSt11align_val_tRKSt9nothrow_t(size 12, al 64) = 0xC0
                --7-- _ZdaPvSt11align_val_tRKSt9nothrow_t(0xC0)
                --7-- memalign(al 128, size 5) = 0x100
                --7-- malloc_usable_size(0x100) = 5
                --7-- mallinfo()
                --7-- malloc_usable_size(0x0)free(0x100)
                --7-- aligned_alloc(al 32, size 64) = 0x200
                --7-- free_aligned_sized(0x200)
                """)))
                .containsExactly(
                        "malloc #1 1",
                        "free #1 1",
                        "memalign #1 12/64",
                        "free #1 12",
                        "memalign #1 5/128",
                        "free #1 5",
                        "memalign #1 64/32",
                        "free #1 64");
    }

    @Test
    void messagesMayComeBetweenACallAndItsResult() {
        Trace trace = read("""
                --7-- Reading syms from ./a
                --7-- malloc(18446744073709551615)Argument 'size' of function malloc has a fishy value: -1
                ==7==    at 0x48417B4: malloc (in vgpreload_memcheck-amd64-linux.so)
                --7--  = 0x0
                --7-- calloc(18446744073709551615,4)calloc(3,5) = 0xA0
                --7-- malloc(314572800)Warning: set address range perms: large range [0x515c040, 0x17d5c040)
                --7--  = 0x515C040
                **7** new/new[] failed and should throw an exception, but Valgrind
                ==7==     in use at exit: 314,572,815 bytes in 2 blocks
                """);
        assertThat(steps(trace)).containsExactly("free #0 0", "free #0 0", "calloc #1 15", "malloc #2 314572800");
        assertThat(trace.summary().tolerated()).containsOnly(entry(Quirk.FAILED_CALL, 2L));
    }

    @Test
    void theProgramsOwnOutputIsSkippedEvenWithoutALineEnd() {
        Trace trace = read("""
                starting
                --00:00:00:00.712 7-- malloc(3) = 0xA0
                free(0xA0)
                -- 5 -- x = 0x10
                50% --done--00:00:00:00.713 7-- malloc(4) = 0xB0
                """);
        assertThat(steps(trace)).containsExactly("malloc #1 3", "malloc #2 4");
        assertThat(trace.summary().tolerated()).containsOnly(entry(Quirk.FOREIGN_LINE, 4L));
    }

    @Test
    void aCallThatAnotherThreadInterruptsGetsItsLateResult() {
        Trace trace = read("""
                --7-- malloc(54)calloc(17,16) = 0xA0
                --7-- realloc(0x0,9)free(0xA0)
                --7--  = 0xB0
                --7-- malloc(9) = 0xC0
                """);
        assertThat(steps(trace)).containsExactly("calloc #1 272", "free #1 272", "malloc #1 54", "malloc #2 9");
        assertThat(trace.summary().tolerated()).containsOnly(entry(Quirk.INTERRUPTED_CALL, 2L));
    }

    @Test
    void aCallWithNoLoggedResultIsCounted() {
        Trace trace = read("--7-- posix_memalign(al 64, size 5)\n--7-- malloc(1) = 0xA0\n--7-- free(0xC0)\n");
        assertThat(steps(trace)).containsExactly("free #0 0", "malloc #1 1", "free #0 0");
        assertThat(trace.summary().tolerated())
                .containsOnly(entry(Quirk.MISSING_RESULT, 1L), entry(Quirk.UNKNOWN_FREE, 1L));
    }

    @Test
    void onlyTheFirstProcessIsReplayed() {
        Trace trace = read("""
                ==7== Memcheck, a memory error detector
                --7-- malloc(5) = 0xA0
                --8-- realloc(0x0,6)malloc(6) = 0xB0
                --7-- malloc(7)--8-- free(0xA0)
                 = 0xB0
                --8-- malloc(8)--7-- free(0xB0)
                 = 0xC0
                ==8==     in use at exit: 14 bytes in 2 blocks
                ==7==     in use at exit: 5 bytes in 1 blocks
                """);
        assertThat(trace.summary())
                .isEqualTo(new TraceSummary("valgrind", 3, 12, 1, 5, 1, 0, Map.of(Quirk.OTHER_PROCESS, 4L)));
    }

    @Test
    void resultsThatCouldBeEitherProcesssAreRefused() {
        assertThatThrownBy(() -> read("--7-- malloc(1)--8-- malloc(2) = 0xA0\n = 0xB0\n"))
                .hasMessageStartingWith("t:1: processes 7 and 8")
                .hasMessageContaining("--log-file=trace.%p.log");
    }

    @Test
    void aMissingOrDifferentExitSummaryIsCounted() {
        String log = "==7== Memcheck, a memory error detector\n--7-- malloc(1000) = 0xA0\n";
        assertThat(read(log).summary().tolerated()).containsOnlyKeys(Quirk.NO_EXIT_SUMMARY);
        assertThat(read(log + "==7== in use at exit: 1,001 bytes in 1 blocks")
                        .summary()
                        .tolerated())
                .containsOnlyKeys(Quirk.EXIT_SUMMARY_DIFFERS);
    }
}
