# frozen_string_literal: true

module THC
  # Finds where Ruby's own syntax acts on a value that is being recorded.
  #
  # Note [Ruby's own syntax]
  # `if`, `?:`, `&&`, `||` and `=` call no method, so a recording cannot see them: `x > 3 || y > 3` is
  # just `x > 3`. They are also how users generate code, so they cannot be banned. Whenever a truth value
  # is recorded, this class therefore reads the bytecode of the user's frames, and sees whether a branch
  # takes that value, directly, from a helper's result or from a variable. Other values are left alone,
  # since Ruby takes any number for true, and `bias ? x + bias : x` means what it says.
  class SyntaxCheck
    GEM = File.join(__dir__, "")
    # The names under which a block or a lambda is called.
    BLOCK_CALLS = [nil, :call, :[], :yield].freeze
    Frame = Struct.new(:location, :code, :binding)

    # The calls in progress, from the innermost one that is not the gem's.
    def self.users_frames = caller_locations.drop_while { |frame| internal?(frame) }

    # The first of them, found sooner. It is likely to be just past the caller and `skip` more frames of the gem.
    def self.users_frame(skip: 0)
      likely = caller_locations(skip + 2, 1)&.first
      return likely if likely && !internal?(likely)

      caller_locations(skip + 3, 5)&.find { |frame| !internal?(frame) } || users_frames.first
    end

    def self.internal?(location) = location.path.start_with?(GEM, "<internal:")

    # Watches the calls that its caller goes on to make.
    # @param error_class [Class] what to raise
    # @param advice [String] what to write in place of Ruby's conditions
    # @param depth [Integer] how many of the outermost frames to leave alone
    def initialize(error_class, advice, depth: SyntaxCheck.users_frames.size)
      @error_class = error_class
      @advice = advice
      @depth = depth
      @code = {}.compare_by_identity
      @cleared = {}
      @watched = []
    end

    # Refuses if a branch is about to take the result of the user's present call to a method of this name.
    def truth_made(name)
      key = [name, *recording(SyntaxCheck.users_frames).map(&:to_s)]
      return if @cleared[key]

      frames = users_code
      @watched.concat(frames.select { |frame| frame.code.tested_variables.any? })
      @cleared[key] = follow(frames, [name.to_sym])
    end

    # Refuses if a branch has looked at a variable whose value the block knows for a truth value.
    def check_variables
      @watched.each do |frame|
        frame.code.tested_variables.slice(*frame.binding.local_variables).each do |name, line|
          next unless yield frame.binding.local_variable_get(name)

          refuse("#{condition(name)} To ask whether it is nil, write #{name}.nil?", place: [frame.location.path, line])
        end
      end
    end

    # Whether the user's present line has an assignment to several targets.
    def multiple_assignment? = users_code.first&.then { |frame| frame.code.multiple_assignment?(frame.location.lineno) }

    # Runs the user's block, which is recorded once for any number of runs. Gives the name of a variable
    # around it that it has given another value, or nil.
    def reassigned_by(block, *arguments)
      names = Bytecode.assigned_by(block)
      around = block.binding unless names.empty?
      before = names.to_h { |name| [name, around.local_variable_get(name)] }
      block.call(*arguments)
      before.compact.find { |name, value| !value.equal?(around.local_variable_get(name)) }&.first
    end

    # Raises at the user's line, or at another path and line.
    def refuse(problem, place: nil)
      frames = SyntaxCheck.users_frames
      where = (place || [frames.first&.path, frames.first&.lineno]).join(":")
      error = @error_class.new("#{where}: #{problem}")
      error.set_backtrace([*(where if place), *frames.map(&:to_s)])
      raise error, cause: nil
    end

    private

    def condition(subject)
      "Ruby's own if, unless, while, ?:, && and || look at #{subject}, and not at what the device computes, so " \
        "they always take it for true. #{@advice}"
    end

    def recording(frames) = frames.first([frames.size - @depth, 0].max)

    def users_code
      frames = recording(SyntaxCheck.frames.drop_while { |location, _| SyntaxCheck.internal?(location) })
      frames.filter_map do |location, iseq, binding|
        Frame.new(location, @code[iseq] ||= Bytecode.new(iseq), binding) if iseq && !SyntaxCheck.internal?(location)
      end
    end

    # Follows a result outwards for as long as it is returned. Tells whether every call on these lines is safe.
    def follow(frames, names)
      frame, *outer = frames
      sites = frame ? frame.code.sites(frame.location.lineno, names) : []
      return true if sites.none?(&:fate)

      safe = sites.none? { |site| site.fate == :tested }
      fates = (safe ? sites : present(sites, frame.location)).map(&:fate)
      refuse(condition("this test"), place: [frame.location.path, frame.location.lineno]) if fates.include?(:tested)
      return false unless fates.include?(:returned)

      follow(outer, called_as(frame.location)) && safe
    end

    def called_as(location) = location.label.start_with?("block") ? BLOCK_CALLS : [location.base_label.to_sym]

    # Of several calls on one line, the one that is running. If Ruby cannot tell, all are suspects.
    def present(sites, location)
      node_id = Bytecode.node_id_at(location) if sites.size > 1
      sites.select { |site| site.node_id == node_id }.then { |found| found.empty? ? sites : found }
    end
  end
  private_constant :SyntaxCheck
end
