package dev.heaplab.tools;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Memory;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/**
 * The framing of an HPROF file: big-endian records, each with a tag, a time and a length. The sub-records of the heap
 * have no length of their own, and are gathered into segments of one buffer each, so the stream never has to seek.
 */
final class HprofOutput {
    static final int ID_BYTES = 8;
    static final long MAX_RECORD_BYTES = 0xFFFF_FFFFL;
    /** The serial number of the one stack trace, which is empty, and which every class and object names. */
    static final int NO_TRACE = 1;

    private static final int TRACE = 0x05;
    private static final int HEAP_DUMP_SEGMENT = 0x1C;
    private static final int HEAP_DUMP_END = 0x2C;
    private static final int RECORD_HEADER_BYTES = 9;
    private static final int BUFFER_BYTES = 1 << 18;

    private final OutputStream stream;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
    /** Whether the buffer begins with a segment whose length is not yet filled in. */
    private boolean gathering;

    private long writtenBytes;

    HprofOutput(OutputStream stream) {
        this.stream = stream;
        bytes("JAVA PROFILE 1.0.2\0".getBytes(US_ASCII)).u4(ID_BYTES).u8(System.currentTimeMillis());
        record(TRACE, 12).u4(NO_TRACE).u4(0).u4(0);
    }

    /** Begins a top-level record. */
    HprofOutput record(int tag, long bodyBytes) {
        if (gathering) {
            flush();
        }
        return u1(tag).u4(0).u4((int) bodyBytes);
    }

    /** Begins a sub-record of the heap, whose size counts its tag. One that is larger than the buffer has its own segment. */
    HprofOutput subRecord(int tag, long bytes) {
        if (!gathering || bytes > buffer.remaining()) {
            flush();
            record(HEAP_DUMP_SEGMENT, bytes);
            gathering = bytes <= buffer.remaining();
        }
        return u1(tag);
    }

    HprofOutput u1(int value) {
        room(Byte.BYTES).put((byte) value);
        return this;
    }

    HprofOutput u2(int value) {
        room(Short.BYTES).putShort((short) value);
        return this;
    }

    HprofOutput u4(int value) {
        room(Integer.BYTES).putInt(value);
        return this;
    }

    HprofOutput u8(long value) {
        room(Long.BYTES).putLong(value);
        return this;
    }

    HprofOutput bytes(byte[] values) {
        for (byte value : values) {
            u1(value);
        }
        return this;
    }

    /** Copies primitives of one width from a memory. */
    void elements(Memory memory, long address, long bytes, int widthBytes) {
        for (long done = 0; done < bytes; ) {
            int chunk =
                    (int) Alignment.down(Math.min(bytes - done, room(widthBytes).remaining()), widthBytes);
            ByteBuffer source = memory.view(address + done, chunk);
            switch (widthBytes) {
                case Byte.BYTES -> buffer.put(buffer.position(), source, 0, chunk);
                case Short.BYTES -> buffer.asShortBuffer().put(source.asShortBuffer());
                case Integer.BYTES -> buffer.asIntBuffer().put(source.asIntBuffer());
                default -> buffer.asLongBuffer().put(source.asLongBuffer());
            }
            buffer.position(buffer.position() + chunk);
            done += chunk;
        }
    }

    /** Ends the file, and returns its size. */
    long finish() {
        record(HEAP_DUMP_END, 0).flush();
        return writtenBytes;
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            flush();
        }
        return buffer;
    }

    private void flush() {
        if (gathering) {
            buffer.putInt(RECORD_HEADER_BYTES - Integer.BYTES, buffer.position() - RECORD_HEADER_BYTES);
            gathering = false;
        }
        try {
            stream.write(buffer.array(), 0, buffer.position());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        writtenBytes += buffer.position();
        buffer.clear();
    }
}
