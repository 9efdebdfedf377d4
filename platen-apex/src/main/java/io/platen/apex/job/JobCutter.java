package io.platen.apex.job;

import com.datatorrent.api.Context.OperatorContext;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.block.BlockCutter;
import io.platen.apex.block.Inputs;
import io.platen.apex.block.ListedInputs;
import io.platen.apex.fs.Locations;
import io.platen.schema.Schema;
import java.io.IOException;
import java.util.List;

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
    // The list is removed once the results are in place.
    return results.isPublished() ? new ListedInputs(List.of()) : ListedInputs.load(results.work());
  }
}
