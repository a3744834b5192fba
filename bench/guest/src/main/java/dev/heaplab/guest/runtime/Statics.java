package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestField;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Root;
import dev.heaplab.heap.RootSet;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** The part of the method area that holds values: static fields, and resolved constants. Thread-safe. */
public final class Statics implements RootSet {
    private final Map<Object, Cell> cells = new ConcurrentHashMap<>();
    private final IdentityHashMap<GuestField, Cell> fields = new IdentityHashMap<>();
    private final List<Cell> references = new ArrayList<>();
    private final CopyOnWriteArrayList<Cell> numbered = new CopyOnWriteArrayList<>();

    Statics() {}

    public synchronized Cell field(GuestField field) {
        Cell cell = fields.get(field);
        if (cell == null) {
            cell = new Cell(field);
            fields.put(field, cell);
            if (field.sort() == Descriptors.REFERENCE) {
                references.add(cell);
            } else if (field.constant() instanceof Number value) {
                cell.narrow = value instanceof Float real ? Float.floatToRawIntBits(real) : value.intValue();
                cell.wide = value instanceof Double real ? Double.doubleToRawLongBits(real) : value.longValue();
            }
        }
        return cell;
    }

    /** The cell for a string literal or a class, which holds null until it is {@linkplain #resolve resolved}. */
    public Cell constant(Object subject) {
        Cell known = cells.get(subject);
        return known != null ? known : addConstant(subject);
    }

    /** A number by which guest code can name a field's cell. */
    public synchronized int number(GuestField field) {
        numbered.addIfAbsent(field(field));
        return numbered.indexOf(field(field));
    }

    public Cell numbered(int number) {
        return numbered.get(number);
    }

    private synchronized Cell addConstant(Object subject) {
        Cell cell = cells.get(subject);
        if (cell == null) {
            cell = new Cell(subject);
            cells.put(subject, cell);
            references.add(cell);
        }
        return cell;
    }

    /** The object that a constant stands for. This is a safepoint. */
    public static int resolve(Cell cell, GuestThread thread) {
        if (cell.narrow == Heap.NULL) {
            int created = cell.subject() instanceof GuestClass type
                    ? thread.machine.mirrors().create(type, thread)
                    : thread.machine.strings().literal((String) cell.subject(), thread);
            synchronized (cell) {
                // Translated code reads the cell without the lock.
                VarHandle.releaseFence();
                cell.narrow = cell.narrow == Heap.NULL ? created : cell.narrow;
            }
        }
        return cell.narrow;
    }

    @Override
    public synchronized void update(IntUnaryOperator replacement) {
        for (Cell cell : references) {
            if (cell.narrow != Heap.NULL) {
                cell.narrow = replacement.applyAsInt(cell.narrow);
            }
        }
    }

    @Override
    public synchronized void describe(Consumer<Root> roots) {
        for (Cell cell : references) {
            if (cell.narrow != Heap.NULL) {
                String name =
                        cell.subject() instanceof GuestField field ? "static ".concat(field.toString()) : "a constant";
                roots.accept(new Root(Root.Source.GLOBAL, name, 0, cell.narrow));
            }
        }
    }
}
