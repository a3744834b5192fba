package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Carries strings between host and guest, and keeps the table of interned ones, which does not keep them alive. */
public final class Strings {
    private static final byte LATIN1 = 0;
    private static final byte UTF16 = 1;

    private final GuestClass type;
    private final ArrayType bytes;
    private final Field value;
    private final Field coder;
    private final Metaspace metaspace;
    private final Map<String, HeapReference> interned = new LinkedHashMap<>();
    private final IdentityHashMap<HeapReference, Entry> entries = new IdentityHashMap<>();
    private final Queue<HeapReference> dead = new ConcurrentLinkedQueue<>();

    private record Entry(String text, long chargedBytes) {}

    Strings(Classes classes, Metaspace metaspace) {
        this.type = classes.load("java/lang/String");
        this.bytes = classes.load("[B").arrayType();
        this.value = type.field("value");
        this.coder = type.field("coder");
        this.metaspace = metaspace;
    }

    /** A new string of the guest, or null for null. This is a safepoint. */
    public int create(@Nullable String text, GuestThread thread) {
        if (text == null) {
            return Heap.NULL;
        }
        boolean wide = !isLatin1(text);
        int array = Allocation.array(text.length() << (wide ? 1 : 0), bytes, thread);
        ByteBuffer contents = contents(array, thread.machine);
        if (wide) {
            contents.asCharBuffer().put(text);
        } else {
            contents.put(text.getBytes(StandardCharsets.ISO_8859_1));
        }
        int kept = thread.keep(array);
        int string = Allocation.object(type.objectType(), thread);
        value.setRef(thread.mutator, string, thread.release(kept));
        coder.setByte(string, wide ? UTF16 : LATIN1);
        return string;
    }

    /** A {@code String[]} of the guest. This is a safepoint. */
    public int createAll(List<? extends @Nullable String> texts, GuestThread thread) {
        ArrayType strings = thread.machine.classes().arrayOf(type).arrayType();
        int array = thread.keep(Allocation.array(texts.size(), strings, thread));
        for (int index = 0; index < texts.size(); index++) {
            int string = create(texts.get(index), thread);
            strings.setRef(thread.mutator, thread.roots[array], index, string);
        }
        return thread.release(array);
    }

    public String read(int string, GuestThread thread) {
        if (string == Heap.NULL) {
            throw Fault.nullPointer();
        }
        ByteBuffer contents = contents(value.getRef(thread.mutator, string), thread.machine);
        if (coder.getByte(string) == UTF16) {
            return contents.asCharBuffer().toString();
        }
        byte[] copy = new byte[contents.remaining()];
        contents.get(copy);
        return new String(copy, StandardCharsets.ISO_8859_1);
    }

    /** As {@link String#intern()}. This is a safepoint. */
    public int intern(int string, GuestThread thread) {
        String text = read(string, thread);
        int known = lookUp(text, thread);
        return known != Heap.NULL ? known : add(text, string, thread);
    }

    /** The interned strings that are still alive, in the order in which they were added. */
    public synchronized List<Integer> interned(GuestThread thread) {
        return interned.values().stream()
                .map(entry -> entry.get(thread.mutator))
                .filter(ref -> ref != Heap.NULL)
                .toList();
    }

    /** The interned string with this text. This is a safepoint. */
    public int literal(String text, GuestThread thread) {
        int known = lookUp(text, thread);
        return known != Heap.NULL ? known : add(text, create(text, thread), thread);
    }

    synchronized void dropDead() {
        for (HeapReference reference = dead.poll(); reference != null; reference = dead.poll()) {
            Entry entry = Objects.requireNonNull(entries.remove(reference));
            interned.remove(entry.text(), reference);
            metaspace.refund(entry.chargedBytes());
        }
    }

    private synchronized int lookUp(String text, GuestThread thread) {
        dropDead();
        HeapReference reference = interned.get(text);
        return reference == null ? Heap.NULL : reference.get(thread.mutator);
    }

    private int add(String text, int string, GuestThread thread) {
        Heap heap = thread.machine.heap();
        long charge = metaspace.holdsStrings()
                ? heap.sizeBytes(string) + heap.sizeBytes(value.getRef(thread.mutator, string))
                : 0;
        int kept = thread.keep(string);
        metaspace.charge(charge, thread);
        int moved = thread.release(kept);
        synchronized (this) {
            int ofOtherThread = lookUp(text, thread);
            if (ofOtherThread != Heap.NULL) {
                metaspace.refund(charge);
                return ofOtherThread;
            }
            HeapReference reference = heap.newReference(HeapReference.Strength.WEAK, moved, dead);
            interned.put(text, reference);
            entries.put(reference, new Entry(text, charge));
        }
        return moved;
    }

    private static ByteBuffer contents(int array, Machine machine) {
        return machine.memory()
                .view(machine.elements(array, 0), machine.length(array))
                .order(ByteOrder.nativeOrder());
    }

    private static boolean isLatin1(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) > 0xFF) {
                return false;
            }
        }
        return true;
    }
}
