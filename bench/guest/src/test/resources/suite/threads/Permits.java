// Two threads take turns by park and unpark.
import static suite.Crowd.litter;
import static suite.Crowd.start;
import static suite.Crowd.until;
import static suite.Show.show;

volatile int turn;

void main() throws Exception {
    Thread main = Thread.currentThread();
    Thread other = start("other", () -> {
        for (int round = 1; round < 300; round += 2) {
            play(round, main);
        }
    });
    show(LockSupport.getBlocker(until(Thread.State.WAITING, other)) == this);
    for (int round = 0; round < 300; round += 2) {
        play(round, other);
    }
    other.join();
    LockSupport.unpark(other);
    LockSupport.parkUntil(System.currentTimeMillis() - 1);
    show(turn);
}

void play(int round, Thread next) {
    while (turn != round) {
        LockSupport.park(this);
    }
    litter(10);
    turn++;
    LockSupport.unpark(next);
}
