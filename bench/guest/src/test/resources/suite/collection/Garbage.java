// Several heaps' worth of cycles are reclaimed.
import static suite.Show.show;

static class Ring {
    Ring next;
    byte[] load = new byte[50_000];
}

void main() {
    Ring[] recent = new Ring[8];
    long sum = 0;
    for (int i = 0; i < 500; i++) {
        Ring ring = new Ring();
        ring.next = new Ring();
        ring.next.next = ring;
        sum += ring.load[i];
        ring.load[i + 1] = (byte) i;
        recent[i % 8] = ring;
    }
    for (Ring ring : recent) {
        sum += Arrays.hashCode(ring.next.next.load);
    }
    show(sum);
}
