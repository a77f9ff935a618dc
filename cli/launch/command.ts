#!/usr/bin/env node
import './compiler-settings.ts';
import { requirePart } from './parts.ts';

requirePart('program', new URL('./cli/', import.meta.url));
