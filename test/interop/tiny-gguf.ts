const WIDTH = 32;
const ALIGNMENT = 32;
const TYPE = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const TOKEN_KIND = { unknown: 2, control: 3, byte: 6 };
const CHATML =
  "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}" +
  "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}";

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const f32 = (value: number) => Buffer.from(Float32Array.of(value).buffer);
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const list = (type: number, items: Buffer[]) => [u32(TYPE.array), u32(type), u64(items.length), ...items];
const whole = (value: number) => [u32(TYPE.uint32), u32(value)];
const words = (value: string) => [u32(TYPE.string), text(value)];

/** A one-layer llama that knows nothing, with a token for each byte. A grammar decides what it says. */
export function tinyGguf(): Buffer {
  const bytes = Array.from({ length: 256 }, (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`);
  const tokens = ["<unk>", "<s>", "</s>", ...bytes];
  const kinds = [TOKEN_KIND.unknown, TOKEN_KIND.control, TOKEN_KIND.control, ...bytes.map(() => TOKEN_KIND.byte)];
  const metadata = Object.entries({
    "general.architecture": words("llama"),
    "llama.context_length": whole(32_768),
    "llama.embedding_length": whole(WIDTH),
    "llama.feed_forward_length": whole(WIDTH),
    "llama.block_count": whole(1),
    "llama.attention.head_count": whole(1),
    "llama.attention.layer_norm_rms_epsilon": [u32(TYPE.float32), f32(1e-5)],
    "tokenizer.ggml.model": words("llama"),
    "tokenizer.ggml.tokens": list(TYPE.string, tokens.map(text)),
    "tokenizer.ggml.token_type": list(TYPE.int32, kinds.map(u32)),
    "tokenizer.chat_template": words(CHATML),
  });
  const matrices = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"];
  const shapes: [string, number[]][] = [
    ["token_embd", [WIDTH, tokens.length]],
    ...["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"].map((name): [string, number[]] => [name, [WIDTH]]),
    ...matrices.map((name): [string, number[]] => [`blk.0.${name}`, [WIDTH, WIDTH]]),
  ];
  let size = 0;
  const tensors = shapes.flatMap(([name, shape]) => {
    const offset = size;
    size += 4 * shape.reduce((product, length) => product * length);
    return [text(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(0), u64(offset)];
  });
  const header = Buffer.concat([
    ...[Buffer.from("GGUF"), u32(3), u64(shapes.length), u64(metadata.length)],
    ...metadata.flatMap(([key, value]) => [text(key), ...value]),
    ...tensors,
  ]);
  // All the weights are zero.
  return Buffer.concat([header], Math.ceil(header.length / ALIGNMENT) * ALIGNMENT + size);
}
