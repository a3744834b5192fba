import org.jspecify.annotations.NullMarked;

/** The heaplab command. */
@NullMarked
module dev.heaplab.cli {
    requires com.fasterxml.jackson.jr.ob;
    requires dev.heaplab.harness;
    requires info.picocli;
    requires org.apache.commons.statistics.descriptive;

    opens dev.heaplab.cli to
            info.picocli;
}
