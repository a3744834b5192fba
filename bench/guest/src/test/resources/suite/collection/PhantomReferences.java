// They give nothing, and are queued after death.
import static suite.Show.show;

Object held = new Object();

void main() throws Exception {
    ReferenceQueue<Object> queue = new ReferenceQueue<>();
    PhantomReference<Object> phantom = new PhantomReference<>(held, queue);
    System.gc();
    show(phantom.get(), phantom.refersTo(held), queue.poll());
    held = null;
    System.gc();
    show(queue.remove() == phantom, phantom.refersTo(null));
}
