package dev.heaplab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CheckCommandTest extends PluginFiles {
    private static final String QUICK = "aBlockCanBeHadAsAByteBuffer";
    private static final String ALLOCATION = "int list = (int) bytes / 8;";

    @Test
    void anExceptionIsShownWithItsPlaceAndReplays() throws IOException {
        Invocation first = checkWith("if (bytes > 0) throw new ArithmeticException(\"mine\");");
        assertFailed(first, "(throws ArithmeticException)", "mine", ".allocate(QuickFit.java:");
        String replay = first.out().replaceFirst("(?s).*Replay: heaplab ([^\n]*).*", "$1");
        assertThat(replay).contains("--seed 7");
        assertThat(Invocation.of(replay).out()).isEqualTo(first.out());
    }

    @Test
    void aStrayWriteIsCalledThat() throws IOException {
        assertFailed(checkWith("pages.memory().putLong(pages.end() + 4096, 1);"), "outside its memory");
    }

    @Test
    void anEndlessLoopEndsTheCheck() throws IOException {
        Invocation check = Invocation.of("check --timeout 3s", faulty("while (bytes > 0) {}"));
        assertFailed(check, "(loops for ever)", ".allocate(QuickFit.java:", "(the JVM had to end)", " 1 failed");
    }

    @Test
    void aDeadlockEndsTheCheck() throws IOException {
        Path file = faulty("new java.util.concurrent.Semaphore(0).acquireUninterruptibly();");
        assertFailed(Invocation.of("check --timeout 3s --property " + QUICK, file), "(deadlocks)", "Semaphore");
    }

    @Test
    void leavingTheJvmIsAFailure() throws IOException {
        assertFailed(checkWith("System.exit(0);"), "(ends the JVM)");
    }

    @Test
    void aRawReferenceAcrossASafepointFailsAWorkload() throws IOException {
        Path file = edited(
                "ShortLists.java",
                "NEXT.setRef(mutator, node, HEAP.getSlot(frame, 0));",
                "int head = HEAP.getSlot(frame, 0); node = NODE.allocate(mutator); NEXT.setRef(mutator, node, head);");
        assertFailed(Invocation.of("check --property usesNoRawReferenceAfterASafepoint", file), "1 failed");
    }

    @Test
    void aThoroughCheckGoesOnUntilASeedFails() throws IOException {
        Path file = faulty("if (Long.getLong(\"heaplab.seed\") == 2) throw new ArithmeticException();");
        assertFailed(Invocation.of("check --thorough 10m --property " + QUICK, file), "--seed 2 ");
    }

    @Test
    void aThoroughCheckEndsOnceItsTimeIsUp() {
        assertThat(Invocation.of("check tlsf --thorough 1ms --property " + QUICK)
                        .out())
                .contains("1 passed, 0 failed, 0 skipped; seed 1");
    }

    @Test
    void whatCannotBeCheckedIsRefused() {
        assertThat(Invocation.of("check tslf").err()).contains("Did you mean 'tlsf'?");
        assertThat(Invocation.of("check glibc").err()).contains("glibc has no contract");
        assertThat(Invocation.of("check tlsf --set size=1").err()).contains("Unknown parameter");
        assertThat(Invocation.of("check tlsf --property none").status()).isEqualTo(Heaplab.BAD_INPUT);
    }

    private Path faulty(String statement) throws IOException {
        return edited("QuickFit.java", ALLOCATION, statement + ALLOCATION);
    }

    private Invocation checkWith(String statement) throws IOException {
        return Invocation.of("check --seed 7 --property " + QUICK, faulty(statement));
    }

    private static void assertFailed(Invocation check, String... parts) {
        assertThat(check.out()).as(check.err()).contains(parts).contains("Replay: heaplab check ");
        assertThat(check.status()).isEqualTo(Heaplab.SUBJECT_FAILED);
    }
}
