package dev.heaplab.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** One of {@code count} parts of an experiment, numbered from 1. Number 0 is the whole. */
record Shard(int number, int count) {
    static final Shard WHOLE = new Shard(0, 1);

    static final class Converter implements ITypeConverter<Shard> {
        private static final Pattern SHARD = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

        @Override
        public Shard convert(String text) {
            Matcher parts = SHARD.matcher(text);
            Shard shard = parts.matches()
                    ? new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)))
                    : WHOLE;
            if (shard.number < 1 || shard.number > shard.count) {
                throw new TypeConversionException("'" + text + "' is not a shard. Write I/N, with I from 1 to N.");
            }
            return shard;
        }
    }
}
