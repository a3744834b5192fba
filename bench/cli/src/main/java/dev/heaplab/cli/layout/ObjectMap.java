package dev.heaplab.cli.layout;

import dev.heaplab.cli.layout.Region.Role;
import dev.heaplab.layout.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Every byte of one object in one layout. */
public final class ObjectMap {
    final String subject;
    final LayoutChoice choice;
    final long sizeBytes;
    /** In the order in which they lie. */
    final List<Region> regions = new ArrayList<>();

    /** Adds the header before {@code contents}, and the gaps and the padding that they leave. */
    ObjectMap(String subject, LayoutChoice choice, List<Region> contents, long sizeBytes) {
        this.subject = subject;
        this.choice = choice;
        this.sizeBytes = sizeBytes;
        regions.add(new Region(Role.HEADER, "mark word", 0, Layout.MARK_BYTES));
        if (choice.layout().typePointerBytes() > 0) {
            regions.add(new Region(
                    Role.HEADER,
                    "type pointer",
                    Layout.MARK_BYTES,
                    choice.layout().typePointerBytes()));
        }
        contents.stream().sorted(Comparator.comparingLong(Region::offset)).forEachOrdered(region -> {
            skipTo(region.offset(), Role.GAP, "gap");
            regions.add(region);
        });
        skipTo(sizeBytes, Role.PADDING, "padding");
    }

    List<Region> regions(Role... roles) {
        List<Role> wanted = List.of(roles);
        return regions.stream().filter(region -> wanted.contains(region.role())).toList();
    }

    long bytes(Role... roles) {
        return regions(roles).stream().mapToLong(Region::sizeBytes).sum();
    }

    private void skipTo(long offset, Role role, String name) {
        long end = regions.getLast().end();
        if (end < offset) {
            regions.add(new Region(role, name, end, offset - end));
        }
    }
}
