// What is written before a volatile write, or to a final field, is seen by other threads.
import static suite.Crowd.litter;
import static suite.Crowd.together;
import static suite.Show.show;

record Pair(int[] left, String right) {}

int data;
volatile int turn;
Pair racy = new Pair(new int[] {0}, "0");

void main() throws Exception {
    AtomicInteger wrong = new AtomicInteger();
    together(2, index -> {
        for (int round = index; round < 200; round += 2) {
            while (turn != round) {
                Pair seen = racy;
                wrong.addAndGet(seen.right().equals(Integer.toString(seen.left()[0])) ? 0 : 1);
                Thread.yield();
            }
            wrong.addAndGet(data == round ? 0 : 1);
            racy = new Pair(new int[] {round}, Integer.toString(round));
            litter(20);
            data = round + 1;
            turn = round + 1;
        }
    });
    show(wrong, data);
}
