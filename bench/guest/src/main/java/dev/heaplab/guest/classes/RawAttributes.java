package dev.heaplab.guest.classes;

import java.lang.classfile.constantpool.ConstantPool;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The attributes of a class and of its members as they lie in the class file, by name. The JDK's reflection parses
 * annotations from these bytes, which {@code java.lang.classfile} does not give out.
 */
public record RawAttributes(
        List<Map<String, ByteBuffer>> ofFields,
        List<Map<String, ByteBuffer>> ofMethods,
        Map<String, ByteBuffer> ofClass,
        List<Map<String, ByteBuffer>> ofComponents) {
    private static final int POOL_OFFSET = 10;

    static RawAttributes read(byte[] classFile, ConstantPool pool) {
        ByteBuffer in = ByteBuffer.wrap(classFile).position(POOL_OFFSET);
        for (PoolEntry entry : pool) {
            in.get();
            skip(
                    in,
                    switch (entry.tag()) {
                        case PoolEntry.TAG_UTF8 -> in.getChar();
                        case PoolEntry.TAG_CLASS, PoolEntry.TAG_STRING, PoolEntry.TAG_METHOD_TYPE -> 2;
                        case PoolEntry.TAG_METHOD_HANDLE -> 3;
                        default -> 4 * entry.width();
                    });
        }
        // The flags, the class, its superclass, and then its interfaces.
        skip(in, 6);
        skip(in, 2 * in.getChar());
        List<Map<String, ByteBuffer>> fields = members(in, 6, pool);
        List<Map<String, ByteBuffer>> methods = members(in, 6, pool);
        Map<String, ByteBuffer> own = attributes(in, pool);
        ByteBuffer components = own.get("Record");
        return new RawAttributes(fields, methods, own, components == null ? List.of() : members(components, 4, pool));
    }

    private static List<Map<String, ByteBuffer>> members(ByteBuffer in, int headerBytes, ConstantPool pool) {
        List<Map<String, ByteBuffer>> members = new ArrayList<>();
        for (int left = in.getChar(); left > 0; left--) {
            skip(in, headerBytes);
            members.add(attributes(in, pool));
        }
        return members;
    }

    private static Map<String, ByteBuffer> attributes(ByteBuffer in, ConstantPool pool) {
        Map<String, ByteBuffer> attributes = new HashMap<>();
        for (int left = in.getChar(); left > 0; left--) {
            String name = pool.entryByIndex(in.getChar(), Utf8Entry.class).stringValue();
            int length = in.getInt();
            attributes.put(name, in.slice(in.position(), length));
            skip(in, length);
        }
        return attributes;
    }

    private static void skip(ByteBuffer in, int bytes) {
        in.position(in.position() + bytes);
    }
}
