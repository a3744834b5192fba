package dev.heaplab.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TeamTest {
    @Test
    void membersKeepTheirThreadsAndEndWithTheTeam() {
        var first = new Thread[3];
        var second = new Thread[3];
        try (var team = new Team(3)) {
            team.run(member -> first[member] = Thread.currentThread());
            team.run(member -> second[member] = Thread.currentThread());
        }
        assertThat(first).doesNotHaveDuplicates().containsExactly(second).startsWith(Thread.currentThread());
        assertThat(first[1].isAlive() || first[2].isAlive()).isFalse();
    }

    @Test
    void aFactoryMakesEveryMemberAndEveryNewThread() {
        var names = new String[2];
        try (var team = new Team(1, work -> new Thread(work, "made"))) {
            team.run(_ -> {
                names[0] = Thread.currentThread().getName();
                team.runOnNewThread(() -> names[1] = Thread.currentThread().getName());
            });
        }
        assertThat(names).containsOnly("made");
    }

    @Test
    void aFailureEndsThoseWhoWaitAndLeavesTheTeamUsable() {
        var failure = new OutOfMemoryError("full");
        try (var team = new Team(4)) {
            assertThatThrownBy(() -> team.run(member -> {
                        if (member == 2) {
                            team.runOnNewThread(() -> {
                                throw failure;
                            });
                        }
                        for (long step = 0; ; step++) {
                            team.pause(step);
                        }
                    }))
                    .isSameAs(failure);
            var runs = new AtomicInteger();
            team.run(_ -> runs.incrementAndGet());
            assertThat(runs).hasValue(4);
        }
    }
}
