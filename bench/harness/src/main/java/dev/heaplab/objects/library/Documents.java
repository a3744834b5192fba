package dev.heaplab.objects.library;

import dev.heaplab.objects.program.Program;
import dev.heaplab.objects.program.Share;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Keeps documents in memory, and edits randomly chosen ones. An edit replaces a document with one of about its size,
 * and writes some text; the checksum is that of the texts. Each document belongs to one thread.
 *
 * @param <D> a document
 */
public abstract class Documents<D> extends Program {
    private static final List<String> SYLLABLES = List.of(
            "al", "ber", "cor", "da", "en", "fi", "gra", "hon", "is", "ker", "lo", "mu", "ne", "pra", "st", "ty");

    public record Size(int documents, int edits) {}

    /** A document's next version, and the text that was written on the way. */
    record Edit<D>(D document, String output) {}

    private final Size size;
    private final Share share;
    private final List<D> own = new ArrayList<>();
    private long nextEdit;

    Documents(Size size, Share share) {
        this.size = size;
        this.share = share;
    }

    abstract D create(SplittableRandom random);

    abstract Edit<D> edit(D document, SplittableRandom random);

    @Override
    public final void setUp() {
        for (long number = share.first(size.documents()); number < share.end(size.documents()); number++) {
            own.add(create(new SplittableRandom(share.random(-1 - number))));
        }
    }

    @Override
    public final long run() {
        int first = (int) share.first(size.documents());
        long sum = 0;
        for (int left = size.edits(); left > 0; left--, nextEdit++) {
            int index = share.random(nextEdit, size.documents()) - first;
            if (index >= 0 && index < own.size()) {
                Edit<D> edit = edit(own.get(index), new SplittableRandom(share.random(nextEdit)));
                own.set(index, edit.document());
                sum += edit.output().hashCode();
            }
        }
        return sum;
    }

    static String word(SplittableRandom random) {
        StringBuilder word = new StringBuilder();
        for (int left = random.nextInt(1, 5); left > 0; left--) {
            word.append(SYLLABLES.get(random.nextInt(SYLLABLES.size())));
        }
        return word.toString();
    }
}
