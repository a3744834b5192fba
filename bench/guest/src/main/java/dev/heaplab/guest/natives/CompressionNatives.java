package dev.heaplab.guest.natives;

import static dev.heaplab.guest.natives.Values.view;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.HostResources;
import dev.heaplab.guest.runtime.Machine;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** Each stream of the guest is one of the host, which works on the guest's memory between two safepoints. */
@Replaces({"java.util.zip.Inflater", "java.util.zip.Deflater"})
public final class CompressionNatives {
    private static final int FINISH = 4;

    private record Inflation(Inflater stream) implements HostResources.Resource {
        @Override
        public void close() {
            stream.end();
        }
    }

    private record Deflation(Deflater stream) implements HostResources.Resource {
        @Override
        public void close() {
            stream.end();
        }
    }

    private CompressionNatives() {}

    public static long init(boolean raw, Machine machine) {
        return machine.resources().add(new Inflation(new Inflater(raw)));
    }

    public static long init(int level, int strategy, boolean raw, Machine machine) {
        return machine.resources().add(new Deflation(new Deflater(level, raw)));
    }

    public static void setDictionary(long stream, int bytes, int offset, int length, Machine machine) {
        setDictionary(stream, view(bytes, offset, length, machine), machine);
    }

    public static void setDictionaryBuffer(long stream, long address, int length, Machine machine) {
        setDictionary(stream, view(address, length, machine), machine);
    }

    public static int getAdler(long stream, Machine machine) {
        return machine.resources().get(stream) instanceof Inflation(Inflater inflater)
                ? inflater.getAdler()
                : deflater(stream, machine).getAdler();
    }

    public static void reset(long stream, Machine machine) {
        if (machine.resources().get(stream) instanceof Inflation(Inflater inflater)) {
            inflater.reset();
        } else {
            deflater(stream, machine).reset();
        }
    }

    public static void end(long stream, Machine machine) {
        machine.resources().get(stream).close();
        machine.resources().forget(stream);
    }

    public static long inflateBytesBytes(
            int self, long stream, int in, int from, int inLength, int out, int to, int outLength, Machine machine) {
        return inflate(self, stream, view(in, from, inLength, machine), view(out, to, outLength, machine), machine);
    }

    public static long inflateBytesBuffer(
            int self, long stream, int in, int from, int inLength, long out, int outLength, Machine machine) {
        return inflate(self, stream, view(in, from, inLength, machine), view(out, outLength, machine), machine);
    }

    public static long inflateBufferBytes(
            int self, long stream, long in, int inLength, int out, int to, int outLength, Machine machine) {
        return inflate(self, stream, view(in, inLength, machine), view(out, to, outLength, machine), machine);
    }

    public static long inflateBufferBuffer(
            int self, long stream, long in, int inLength, long out, int outLength, Machine machine) {
        return inflate(self, stream, view(in, inLength, machine), view(out, outLength, machine), machine);
    }

    public static long deflateBytesBytes(
            int self,
            long stream,
            int in,
            int from,
            int inLength,
            int out,
            int to,
            int outLength,
            int flush,
            int parameters,
            Machine machine) {
        return deflate(
                stream,
                view(in, from, inLength, machine),
                view(out, to, outLength, machine),
                flush,
                parameters,
                machine);
    }

    public static long deflateBytesBuffer(
            int self,
            long stream,
            int in,
            int from,
            int inLength,
            long out,
            int outLength,
            int flush,
            int parameters,
            Machine machine) {
        return deflate(
                stream, view(in, from, inLength, machine), view(out, outLength, machine), flush, parameters, machine);
    }

    public static long deflateBufferBytes(
            int self,
            long stream,
            long in,
            int inLength,
            int out,
            int to,
            int outLength,
            int flush,
            int parameters,
            Machine machine) {
        return deflate(
                stream, view(in, inLength, machine), view(out, to, outLength, machine), flush, parameters, machine);
    }

    public static long deflateBufferBuffer(
            int self,
            long stream,
            long in,
            int inLength,
            long out,
            int outLength,
            int flush,
            int parameters,
            Machine machine) {
        return deflate(stream, view(in, inLength, machine), view(out, outLength, machine), flush, parameters, machine);
    }

    private static long inflate(int self, long stream, ByteBuffer in, ByteBuffer out, Machine machine) {
        Inflater inflater = ((Inflation) machine.resources().get(stream)).stream();
        inflater.setInput(in);
        try {
            inflater.inflate(out);
        } catch (DataFormatException e) {
            Values.field(self, "inputConsumed", machine).setInt(self, in.position());
            Values.field(self, "outputConsumed", machine).setInt(self, out.position());
            throw Fault.of(DataFormatException.class, e.getMessage());
        }
        return progress(in, out, inflater.finished(), inflater.needsDictionary());
    }

    /** The parameters are zero, or a new level and strategy above a set bit. */
    private static long deflate(
            long stream, ByteBuffer in, ByteBuffer out, int flush, int parameters, Machine machine) {
        Deflater deflater = deflater(stream, machine);
        if (parameters != 0) {
            deflater.setLevel(parameters >> 3);
            deflater.setStrategy((parameters >> 1) & 3);
        }
        if (flush == FINISH) {
            deflater.finish();
        }
        deflater.setInput(in);
        deflater.deflate(out, flush == FINISH ? Deflater.NO_FLUSH : flush);
        return progress(in, out, deflater.finished(), parameters != 0 && !out.hasRemaining());
    }

    /** Packed as the JDK expects it. The last bit asks for a dictionary, or for the parameters again. */
    private static long progress(ByteBuffer in, ByteBuffer out, boolean finished, boolean wanting) {
        return in.position() | (long) out.position() << 31 | (finished ? 1L << 62 : 0) | (wanting ? 1L << 63 : 0);
    }

    private static void setDictionary(long stream, ByteBuffer dictionary, Machine machine) {
        try {
            if (machine.resources().get(stream) instanceof Inflation(Inflater inflater)) {
                inflater.setDictionary(dictionary);
            } else {
                deflater(stream, machine).setDictionary(dictionary);
            }
        } catch (IllegalArgumentException e) {
            throw Fault.of(IllegalArgumentException.class, e.getMessage());
        }
    }

    private static Deflater deflater(long stream, Machine machine) {
        return ((Deflation) machine.resources().get(stream)).stream();
    }
}
