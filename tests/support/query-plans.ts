// Prisma compiles each shape of query once for each client, and every test has new clients. Here they share the plans.
import { QueryCompiler } from '@prisma/client/runtime/query_compiler_fast_bg.sqlite.mjs';

const compiler = QueryCompiler.prototype;

// This file runs before each test file, and a process serves many.
if (!compiler.plans) {
  const { compile } = compiler;
  compiler.plans = new Map();
  compiler.compile = function (query: string) {
    // Prisma itself keeps every plan but these.
    if (query.includes('"action":"createMany')) return compile.call(this, query);
    if (!this.plans.has(query)) this.plans.set(query, compile.call(this, query));
    return this.plans.get(query);
  };
}
