package dev.heaplab.contract;

import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.heap.Type;
import dev.heaplab.layout.Kind;
import java.util.List;

/** The fields or elements of a type, numbered, so that objects and arrays are handled alike. */
sealed interface Members {
    static Members of(Type type) {
        return switch (type) {
            case ArrayType array -> new Elements(array);
            case ObjectType object -> new Fields(object, object.fields());
        };
    }

    Type type();

    int allocate(Mutator mutator, int length);

    int count(int length);

    Kind kind(int index);

    long offset(int index);

    String name(int index);

    int getRef(Mutator mutator, int holder, int index, boolean isVolatile);

    /** Returns false if an atomic update did not find {@code expected}. */
    boolean setRef(Mutator mutator, int holder, int index, int expected, int ref, Way way);

    /** Writes a primitive through the accessor of its kind. */
    void put(int holder, int index, long bits);

    record Fields(ObjectType type, List<Field> fields) implements Members {
        @Override
        public int allocate(Mutator mutator, int length) {
            return type.allocate(mutator);
        }

        @Override
        public int count(int length) {
            return fields.size();
        }

        @Override
        public Kind kind(int index) {
            return fields.get(index).kind();
        }

        @Override
        public long offset(int index) {
            return fields.get(index).offset();
        }

        @Override
        public String name(int index) {
            return "." + fields.get(index).name();
        }

        @Override
        public int getRef(Mutator mutator, int holder, int index, boolean isVolatile) {
            Field field = fields.get(index);
            return isVolatile ? field.getRefVolatile(mutator, holder) : field.getRef(mutator, holder);
        }

        @Override
        public boolean setRef(Mutator mutator, int holder, int index, int expected, int ref, Way way) {
            Field field = fields.get(index);
            return switch (way) {
                case COMPARE_AND_SET -> field.compareAndSetRef(mutator, holder, expected, ref);
                case GET_AND_SET -> field.getAndSetRef(mutator, holder, ref) == expected;
                case PLAIN -> {
                    field.setRef(mutator, holder, ref);
                    yield true;
                }
            };
        }

        @Override
        public void put(int holder, int index, long bits) {
            Field field = fields.get(index);
            switch (field.kind()) {
                case BOOLEAN -> field.setBoolean(holder, bits != 0);
                case BYTE -> field.setByte(holder, (byte) bits);
                case SHORT -> field.setShort(holder, (short) bits);
                case CHAR -> field.setChar(holder, (char) bits);
                case INT -> field.setInt(holder, (int) bits);
                case FLOAT -> field.setFloat(holder, Float.intBitsToFloat((int) bits));
                case LONG -> field.setLong(holder, bits);
                case DOUBLE -> field.setDouble(holder, Double.longBitsToDouble(bits));
                case REF -> throw new IllegalArgumentException(field + " holds a reference");
            }
        }
    }

    record Elements(ArrayType type) implements Members {
        @Override
        public int allocate(Mutator mutator, int length) {
            return type.allocate(mutator, length);
        }

        @Override
        public int count(int length) {
            return length;
        }

        @Override
        public Kind kind(int index) {
            return type.element();
        }

        @Override
        public long offset(int index) {
            return type.baseOffset() + (long) index * type.elementBytes();
        }

        @Override
        public String name(int index) {
            return "[" + index + "]";
        }

        @Override
        public int getRef(Mutator mutator, int holder, int index, boolean isVolatile) {
            return isVolatile ? type.getRefVolatile(mutator, holder, index) : type.getRef(mutator, holder, index);
        }

        @Override
        public boolean setRef(Mutator mutator, int holder, int index, int expected, int ref, Way way) {
            return switch (way) {
                case COMPARE_AND_SET -> type.compareAndSetRef(mutator, holder, index, expected, ref);
                case GET_AND_SET -> type.getAndSetRef(mutator, holder, index, ref) == expected;
                case PLAIN -> {
                    type.setRef(mutator, holder, index, ref);
                    yield true;
                }
            };
        }

        @Override
        public void put(int holder, int index, long bits) {
            switch (type.element()) {
                case BOOLEAN -> type.setBoolean(holder, index, bits != 0);
                case BYTE -> type.setByte(holder, index, (byte) bits);
                case SHORT -> type.setShort(holder, index, (short) bits);
                case CHAR -> type.setChar(holder, index, (char) bits);
                case INT -> type.setInt(holder, index, (int) bits);
                case FLOAT -> type.setFloat(holder, index, Float.intBitsToFloat((int) bits));
                case LONG -> type.setLong(holder, index, bits);
                case DOUBLE -> type.setDouble(holder, index, Double.longBitsToDouble(bits));
                case REF -> throw new IllegalArgumentException(type + " holds references");
            }
        }
    }
}
