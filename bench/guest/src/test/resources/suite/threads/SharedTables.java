// Threads that intern the same text, or ask for the same class, get the same object.
import static suite.Crowd.litter;
import static suite.Crowd.together;
import static suite.Show.show;

void main() throws Exception {
    Object[][] seen = new Object[3][400];
    CyclicBarrier line = new CyclicBarrier(3);
    together(3, index -> {
        line.await();
        Class<?> type = getClass();
        for (int at = 0; at < 400; at++) {
            type = at < 40 ? type.arrayType() : type;
            seen[index][at] = at < 40 ? type : ("text" + at).intern();
            litter(3);
        }
    });
    show(IntStream.range(0, 400).allMatch(at -> seen[0][at] == seen[1][at] && seen[1][at] == seen[2][at]));
}
