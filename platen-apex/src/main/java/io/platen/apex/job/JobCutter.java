package io.platen.apex.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.datatorrent.api.Context.OperatorContext;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.block.BlockCutter;
import io.platen.apex.block.Inputs;
import io.platen.apex.fs.InputFile;
import io.platen.apex.fs.Locations;
import io.platen.schema.Schema;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts the job's files. Their list is a file in the output directory, not in the checkpoint. */
@DefaultSerializer(CompatibleFieldSerializer.class)
public final class JobCutter extends BlockCutter {
  private String jsonSchema = "";
  private String output = "";

  JobCutter() {}

  JobCutter(JobSettings settings) {
    jsonSchema = settings.schema().json();
    output = settings.output().toString();
  }

  @Override
  protected Schema framing() {
    return Schema.parse(jsonSchema);
  }

  @Override
  protected Inputs inputs(OperatorContext context, Locations locations) throws IOException {
    Results results = Results.at(output);
    List<String> files = readUnlessDone(results);
    return new Inputs() {
      @Override
      public @Nullable InputFile next(long number) {
        return endAfter(number) ? null : InputFile.decode(files.get((int) number));
      }

      @Override
      public boolean endAfter(long number) {
        return number >= files.size();
      }
    };
  }

  private static List<String> readUnlessDone(Results results) throws IOException {
    return results.isPublished()
        ? List.of()
        : new String(results.work().read(Results.INPUTS), UTF_8).lines().toList();
  }
}
