package dev.heaplab.objects.library;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import com.eclipsesource.json.WriterConfig;
import dev.heaplab.objects.program.Share;
import java.util.SplittableRandom;

/** Orders as minimal-json's trees. An edit sends one through text and back, changes a line and prints the invoice. */
public final class JsonOrders extends Documents<JsonObject> {
    public JsonOrders(Size size, Share share) {
        super(size, share);
    }

    @Override
    JsonObject create(SplittableRandom random) {
        JsonArray lines = Json.array();
        for (int left = random.nextInt(4, 24); left > 0; left--) {
            lines.add(line(random));
        }
        JsonObject address = Json.object()
                .add("street", word(random) + " " + random.nextInt(1, 200))
                .add("city", word(random))
                .add("note", random.nextBoolean() ? Json.NULL : Json.value("\"" + word(random) + "\"\n"));
        return viaText(Json.object()
                .add("id", random.nextLong())
                .add("customer", Json.object().add("name", word(random)).add("address", address))
                .add("revision", 0)
                .add("lines", lines));
    }

    @Override
    Edit<JsonObject> edit(JsonObject stored, SplittableRandom random) {
        JsonObject order = viaText(stored);
        JsonArray lines = order.get("lines").asArray();
        lines.remove(random.nextInt(lines.size())).add(line(random));
        order.set("revision", order.getInt("revision", 0) + 1);

        JsonArray amounts = Json.array();
        long totalCents = 0;
        for (JsonValue value : lines) {
            JsonObject line = value.asObject();
            long cents = Math.round(100 * line.getDouble("price", 0)) * line.getInt("quantity", 0);
            amounts.add(Json.object().add("product", line.get("product")).add("cents", cents));
            totalCents += cents;
        }
        JsonObject invoice = Json.object()
                .merge(order.get("customer").asObject())
                .add("amounts", amounts)
                .add("totalCents", totalCents);
        return new Edit<>(order, invoice.toString(WriterConfig.PRETTY_PRINT));
    }

    private static JsonObject viaText(JsonObject order) {
        return Json.parse(order.toString()).asObject();
    }

    private static JsonObject line(SplittableRandom random) {
        return Json.object()
                .add("product", word(random) + "-" + random.nextInt(10_000))
                .add("quantity", random.nextInt(1, 20))
                .add("price", random.nextInt(100, 50_000) / 100.0)
                .add("inStock", random.nextBoolean())
                .add("tags", Json.array(word(random), word(random)));
    }
}
